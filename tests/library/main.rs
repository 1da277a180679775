//! Tests of the library through its public names. They are one program, since each program is
//! linked, and compiles the generic code that it uses, by itself.

mod conformance;
mod layout;
mod nonconformance;
mod own_puzzle;
mod snippets;
