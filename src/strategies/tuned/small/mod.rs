mod portable;
pub use portable::Scratch;
