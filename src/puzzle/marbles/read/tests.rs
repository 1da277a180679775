use super::*;
use crate::files::decode;
use crate::puzzle::Moves;
use crate::puzzle::marbles::generate::mixed;
use crate::question::Shortest;
use crate::rng::Rng;

const ROWS: &str = "######\n#R..B#\n#.#O.#\n######\n";

fn read(text: &str) -> Result<Vec<Case>, String> {
    Cases::new(text).collect::<Result<_, _>>().map_err(|error| error.to_string())
}

fn plain() -> String {
    format!("4 6\n{ROWS}")
}

#[test]
fn takes_a_board_however_it_was_saved() {
    let spaced: String = ROWS.chars().flat_map(|c| [c, ' ']).collect();
    let each_line = |before: &str, after: &str| {
        plain().lines().map(|line| [before, line, after].concat()).collect()
    };
    let texts: [String; 14] = [
        ROWS.to_owned(),
        plain().trim_end().to_owned(),
        plain().to_lowercase(),
        plain().replace('O', "0"),
        plain().replace(' ', "\t"),
        plain().replace('#', "＃"),
        spaced,
        each_line("", "\r\n"),
        each_line("", "\r"),
        each_line("", "\n\n"),
        each_line("\u{a0} \u{200b}", "\u{3000} \n"),
        each_line("// ", "\n"),
        each_line("> ", "\n"),
        format!(
            "# Bob\n## Case #2...\n#1 fails: is the # a wall?\n...\n```text\n{}```\n### 끝 ###\n",
            plain()
        ),
    ];
    let expected: Board = plain().parse().unwrap();
    for text in texts {
        assert_eq!(text.parse(), Ok(expected.clone()), "{text:?}");
    }
}

#[test]
fn utf_16_with_no_mark_is_refused_as_that() {
    let bytes: Vec<u8> = plain().encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(read(&decode(&bytes)).unwrap_err().contains("UTF-16 with no byte order mark"));
}

#[test]
fn takes_answer_lines_and_counts() {
    for (line, number) in [
        ("4", 4),
        ("-1", -1),
        ("−1", -1),
        ("ans : 4", 4),
        ("Answer=4 (LDRD)", 4),
        ("답: -1", -1),
        ("=> 7", 7),
        ("**Answer:** `5`", 5),
        ("정답 5", 5),
        ("answer: none", -1),
        ("예제 출력 1\n3", 3),
        ("-> 7", 7),
    ] {
        let cases = read(&format!("2\n{0}{line}\nLDRD\n{0}", plain())).unwrap();
        assert_eq!([cases[0].expected, cases[1].expected], [Some(number), None], "{line}");
    }
    assert_eq!(read(&format!("{}my output: 9\n", plain())).unwrap()[0].expected, None);
    assert_eq!(read(&format!("{}output: 9\nanswer: 3\n", plain())).unwrap()[0].expected, Some(3));
}

#[test]
fn refuses_with_the_line_and_the_cause() {
    let changed = |from, to| plain().replacen(from, to, 1);
    for (text, expected) in [
        ("just a note".to_owned(), "no board found"),
        (
            changed("4 6", "5 6"),
            "line 1: the header says 5 rows of 6, but the board that ends on line 5 has 4 rows",
        ),
        (changed("4 6", "6 4"), "look swapped"),
        (
            changed("4 6", "257 6"),
            "line 1: a board of 257 rows and 6 columns is outside the size limit of 3 to 256",
        ),
        ("#".repeat(257), "size limit of 256"),
        (changed("R..B", "R.B"), "line 3: this row is 5 wide, but the row on line 2 is 6"),
        (
            changed("#.#O", " #R#O"),
            "line 4: column 3: the board has a second R; the first is on line 3, column 2",
        ),
        (changed("B", "."), "line 2: B is missing"),
        (changed("B#", "B."), "line 3: column 6: the outer wall has a gap"),
        (changed("R..", "R.x"), "line 3: column 4: 'x' is not a tile"),
        (changed("R..", "R.\u{fffd}"), "and save the file as UTF-8"),
        (changed("#R..B#", "|R..B|"), "line 3: column 1: '|' is not a tile"),
        (format!("3\n{0}{0}", plain()), "line 1: 3 boards announced, but 2 found"),
        (format!("{}\n#.R.#\n", plain()), "line 7"),
        (format!("{}\n5 5\n", plain()), "line 7: no board follows"),
        (format!("{}\n{}", plain(), plain().replace('\n', " ")), "line 7"),
        (
            format!("{}4\nans: 5\n", plain()),
            "line 7: the board above already has a different answer",
        ),
        (format!("{}shortest: soon\n", plain()), "line 6: after `shortest:`"),
    ] {
        let message = read(&text).unwrap_err();
        assert!(message.contains(expected), "{message}\n{text}");
    }
}

#[test]
fn takes_a_board_from_source_code() {
    let rows: Vec<&str> = ROWS.lines().collect();
    let each = |form: &dyn Fn(&str) -> String, between: &str| {
        rows.iter().map(|row| form(row)).collect::<Vec<_>>().join(between)
    };
    let quoted = |row: &str| format!("\"{row}\"");
    let cells = |row: &str| row.chars().map(|c| format!("'{c}'")).collect::<Vec<_>>().join(", ");
    let (text, escaped) = (plain(), plain().replace('\n', "\\n"));
    let texts = [
        format!(
            "import sys\nans = 0\nname = input()\ncase = \'\'\'{}\'\'\'\nif c == '#' or d == '#' or e == '#':\n",
            text.trim_end()
        ),
        format!("String s = \"\"\"\n{}\"\"\";\n", text.replace('\n', "\n    ")),
        format!("const input = `{}`;", text.trim_end()),
        format!("auto s = R\"({})\";", text.trim_end()),
        format!("let s = r##\"{}\"##;", text.trim_end()),
        format!("let s = \"{}\";", text.replace('\n', "\\n\\\n")),
        format!("run(\"{escaped}\", \"7\");"),
        format!("run(\"{}\");", escaped.replace("\\n", "\\r\\n")),
        format!("grid = [{}]", each(&quoted, ", ")),
        format!("\"\\n\".join([\n{},  # the rows\n])", each(&quoted, ",\n")),
        each(&|row| format!("sb.append(\"{row}\\n\");"), "\n"),
        format!("char g[4][6] = {{{}}};", each(&|row| format!("{{{}}}", cells(row)), ", ")),
        format!("grid = [\n{}\n]", each(&|row| format!("  [{}],", cells(row)), "\n")),
        format!("/** {} */", text.trim_end().replace('\n', "\n * ")),
        format!("# 4 6\n{}", each(&|row| format!("# {row}"), "\n")),
        format!("/// {}", text.replace('\n', "\n/// ")),
        format!("### A heading\n{}", each(&|row| format!("{row}  <- a note"), "\n")),
        format!(
            "4 6\n{}",
            each(&|row| format!("{} // note", cells(row).replace(['\'', ','], "")), "\n")
        ),
        format!(
            "// 0 1\nint dx[] = {{0, 1}};\n/*\n{text}*/\nint main() {{\n// 3\n// 5 5\nans = 9\n}}"
        ),
    ];
    let expected = Case::from(plain().parse::<Board>().unwrap());
    for text in texts {
        assert_eq!(read(&text), Ok(vec![expected.clone()]), "{text}");
    }
    assert_eq!(read(&format!("name: a*/\n{}", plain())).unwrap()[0].name, "a*/");
    let twice = format!("tests = [\n[{0}],\n[{0}],\n]", each(&quoted, ", "));
    assert_eq!(read(&twice), Ok(vec![expected; 2]));
}

#[test]
fn an_assignment_starts_a_new_board() {
    for form in [
        "a = (\"#####\\n\"\n  \"#ROB#\\n\"\n  \"#####\\n\")\n",
        "a = '#####\\n#ROB#\\n#####'\n",
        "s = \"#####\"\ns += \"#ROB#\"\ns += \"#####\"\n",
        "g[0] = \"#####\";\ng[1] = \"#ROB#\";\ng[2] = \"#####\";\n",
    ] {
        assert_eq!(read(&form.repeat(2)).map(|cases| cases.len()), Ok(2), "{form}");
    }
}

#[test]
fn takes_the_numbers_of_contests() {
    let answers = |text: &str| {
        read(&text.replace('@', &plain()))
            .map(|cases| cases.iter().map(|case| case.expected).collect::<Vec<_>>())
    };
    for (text, expected) in [
        ("1\n@\n2\n@\n3\n@", &[None, None, None][..]),
        ("2\n1\n@2\n@", &[None, None]),
        ("1\n@4\n2\n@5", &[Some(4), Some(5)]),
        ("2\n@2\n@3", &[Some(2), Some(3)]),
        ("1\n@2", &[Some(2)]),
        ("@#1 4\n@Case #2: -1", &[Some(4), Some(-1)]),
        ("2\n@@\n#1 4\n#2 -1\n", &[Some(4), Some(-1)]),
        ("@#1 4\n@", &[Some(4), None]),
        ("@#7 4\n", &[Some(4)]),
        ("@\n#3 5\n######\n##ROB#\n######", &[None, None]),
    ] {
        assert_eq!(answers(text).as_deref(), Ok(expected), "{text}");
    }
    for (text, cause) in [
        ("1\n@3\n@", "this one should be 2"),
        ("1\n@2\n@@", "1 boards announced, but 3 found"),
        ("@@@#1 4\n#2 5", "2 numbered answer(s) for 3 board(s)"),
        ("@@#2 4\n#3 5", "a different answer"),
        ("@5\n#1 4", "a different answer"),
    ] {
        assert!(answers(text).unwrap_err().contains(cause), "{text}: {:?}", answers(text));
    }
    assert_eq!(answers_in("#1 2\nRD\n#2 -1"), Some(vec![2, -1]));
    assert_eq!(answers_in("#2 2\n#1 -1"), None);
}

#[test]
fn a_bad_board_in_code_is_refused_at_its_place() {
    for (text, cause) in [
        ("x = [\"####\", \"#RB#\", \"#Ox#\", \"####\"]", "line 1: column 25: 'x' is not a tile"),
        ("[['#','#','#'],\n ['#','R','.']]", "a board of 2 rows"),
        ("\"4 5\\n#####\\n#ROB#\\n#####\"", "the header says 4 rows"),
        ("\"#####\" + \"#R\" + \"OB#\" + \"#####\"", "line 1"),
        ("/*\n * 3 5 ##### #ROB# #####\n */", "line 2: the rows of this board are on one line"),
        ("3 5\n##### #ROB# #####", "line 2: the rows of this board are on one line"),
        ("s = \"#####/#ROB#/#####\"", "line 1: the rows of this board are on one line"),
    ] {
        assert!(read(text).unwrap_err().contains(cause), "{text}: {:?}", read(text));
    }
}

#[test]
fn any_bytes_are_read_or_refused() {
    for seed in 0..500 {
        let mut rng = Rng::new(seed, 0);
        let noise: Vec<u8> = (0..rng.below(100)).map(|_| rng.below(256) as u8).collect();
        let mut damaged = plain().repeat(3).into_bytes();
        for _ in 0..3 {
            let at = rng.below(damaged.len());
            damaged[at] = rng.below(256) as u8;
        }
        assert!(read(&decode(&noise)).is_err());
        // No damage makes one of the three boards vanish without a word.
        assert_eq!(read(&decode(&damaged)).map_or(3, |cases| cases.len()), 3);
    }
}

#[test]
fn printing_then_reading_gives_the_same_cases() {
    for seed in 0..500 {
        let mut rng = Rng::new(seed, 0);
        let letters: Vec<char> = ('!'..='~').chain(('가'..='힣').step_by(100)).collect();
        let name: String = (0..rng.below(13)).map(|_| letters[rng.below(letters.len())]).collect();
        let moves = (seed % 2 == 0).then(|| rng.below(1 << 32) as u32);
        let expected = (seed % 3 > 0).then(|| (rng.below(usize::MAX) as u64).cast_signed());
        let case = |number| Case {
            name: name.clone(),
            shortest: Some(Shortest::of_moves(moves.map(Moves))),
            expected,
            ..mixed(14, seed, number).into()
        };
        let cases = vec![case(0), mixed(14, seed, 1).into(), case(2)];
        assert_eq!(read(&cases.iter().map(ToString::to_string).collect::<String>()), Ok(cases));
    }
}
