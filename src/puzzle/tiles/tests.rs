use hashbrown::HashSet;

use super::*;
use crate::puzzle::{Case, Direction, Indexed, Moves, Puzzle, Size, Space};

fn read(text: &str) -> Result<Vec<Case<Tiles>>, String> {
    Tiles::read(text, crate::puzzle::Source::default())
        .collect::<Result<_, _>>()
        .map_err(|error| error.to_string())
}

fn lines(text: &str) -> Vec<String> {
    read(text)
        .unwrap_or_else(|error| panic!("{text}: {error}"))
        .iter()
        .map(|case| case.board.to_line())
        .collect()
}

#[test]
fn parity_tells_just_the_positions_that_can_be_reached_and_each_has_its_own_number() {
    for (rows, cols, goal) in [
        (2, 2, "blank-last"),
        (2, 3, "blank-first"),
        (3, 2, "blank-last"),
        (2, 4, "blank-last"),
        (4, 2, "blank-first"),
    ] {
        let size = Size { rows, cols };
        let solved = Tiles::solved(size, TileOrder::named(goal).unwrap());
        let (mut reached, mut waiting) = (HashSet::<Position>::from([solved.start]), vec![solved]);
        while let Some(tiles) = waiting.pop() {
            waiting.extend(
                tiles
                    .neighbours(None)
                    .map(|(next, _)| next)
                    .filter(|next| reached.insert(next.start)),
            );
        }
        let (count, all) = Tiles::every(size, Some(goal)).unwrap();
        assert_eq!((count, 2 * reached.len() as u64), (solved.state_count(), count));
        for (index, tiles) in all.enumerate() {
            assert_eq!(tiles.is_unsolvable(), !reached.contains(&tiles.start), "{tiles}");
            assert_eq!(tiles.index(&tiles.start), index);
            if let Some(walked) = reached.get(&tiles.start) {
                assert_eq!(
                    (walked.manhattan(), walked.blank()),
                    (tiles.start.manhattan(), tiles.start.blank())
                );
            }
        }
    }
}

#[test]
fn the_referee_names_each_foul() {
    use Direction::{Down, Left, Up};
    let tiles: Tiles = Tiles::EXAMPLE.parse().unwrap();
    assert_eq!(tiles.referee(&[Up, Left]), Ok(crate::puzzle::Cost(2)));
    assert!(tiles.referee(&[Left, Up]).unwrap_err().contains("not in order"));
    assert!(tiles.referee(&[Down, Down]).unwrap_err().ends_with("on move 2"));
    assert!(tiles.with_goal("blank-last").unwrap().referee(&[Up, Left]).is_err());
}

#[test]
fn every_form_of_one_position_reads_the_same() {
    for text in [
        "3 1 2 6 4 5 0 7 8",
        "3,1,2,6,4,5,0,7,8\r\n",
        "a;b;c;d;e;f;g;h;i\n3;1;2;6;4;5;0;7;8",
        "312645078",
        "312\n645\n078\n",
        "3 1 2\r6 4 5\r_ 7 8",
        "# mine\n3\n\n 3  1  2\n 6  4  5\n 0  7  8  # the blank is low\n",
        "1\n3 1 2 6 4 5 0 7 8",
        "3 3\n3 1 2 6 4 5 0 7 8",
        "[[3, 1, 2],\n [6, 4, 5],\n [0, 7, 8]]",
        "start = (3, 1, 2, 6, 4, 5, 0, 7, 8)\ngoal = (0, 1, 2, 3, 4, 5, 6, 7, 8)",
        "+---+\n| 3 | 1 | 2 |\n| 6 | 4 | 5 |\n| x | 7 | 8 |\n+---+",
        "Puzzle 1\nSeed: 12\n17 3 1 2 6 4 5 0 7 8 2",
        "3 3\nstarting positions for each tile:\n6\n1\n2\n0\n4\n5\n3\n7\n8\ngoal positions:\n0\n1\n2\n3\n4\n5\n6\n7\n8",
    ] {
        assert_eq!(lines(text), ["3 3 blank-first 3 1 2 6 4 5 0 7 8"], "{text}");
    }
}

#[test]
fn sizes_goals_names_and_lengths_are_read() {
    assert_eq!(lines("3x2\n1 0 2 3 4 5"), lines("3 2\n1 0\n2 3\n4 5"));
    assert_eq!(lines("1 0\n2 3\n4 5"), ["3 2 blank-first 1 0 2 3 4 5"]);
    assert_eq!(lines("1 0 2\n3 4 5\n0 1 2\n3 4 5").len(), 2);
    assert_eq!(lines("1 0 2 3\n0 1 2 3"), ["2 2 blank-first 1 0 2 3", "2 2 blank-first 0 1 2 3"]);
    assert_eq!(lines("Start\n1 2\n0 3\nGoal\n1 2\n3 0"), ["2 2 blank-last 1 2 0 3"]);
    let numbered = read("8 1 0 2 3 4 5 6 7 8 1\n9 2 1 0 3 4 5 6 7 8 -1").unwrap();
    let facts: Vec<_> = numbered.iter().map(|case| (case.name(), case.shortest())).collect();
    assert_eq!(facts, [("8", Some(Some(Moves(1)))), ("9", Some(None))]);
    assert!(
        Tiles::read(
            "goal: blank-last\n1 0 2 3",
            crate::puzzle::Source { goal: Some("blank-first"), file: None }
        )
        .next()
        .unwrap()
        .is_err()
    );
}

#[test]
fn what_is_written_reads_back() {
    for number in 0..200 {
        let board = Tiles::mixed(4, 1, number).unwrap();
        let case = Case {
            name: "(a: 1 2 3)".into(),
            shortest: Some("7".parse().unwrap()),
            ..board.into()
        };
        assert_eq!(read(&format!("{case}\n{case}")).unwrap(), [case.clone(), case]);
        assert_eq!(Tiles::from_lines(&[board.to_line()]), Ok(vec![board]));
        assert_eq!(board.images()[0].images(), [board]);
    }
}

#[test]
fn a_blank_among_digits_and_a_final_state_are_understood() {
    let boards =
        |text: &str| read(text).unwrap().into_iter().map(|case| case.board).collect::<Vec<_>>();
    assert_eq!(boards("Saved 2024-03-17\n7245_6831\n7245x6831"), boards("724506831\n724506831"));
    assert_eq!(
        boards("Initial state:\n1 2 3\n4 5 6\n7 0 8\nFinal state:\n1 2 3\n4 5 6\n7 8 0"),
        boards("goal: blank-last\n123456708")
    );
}

#[test]
fn a_refusal_names_the_line_and_the_cause() {
    for (text, cause) in [
        ("", "no board found"),
        ("\n3 1 2 6 4 4 0 7 8", "line 2: it has 4 twice and no 5"),
        ("1 2 3\n4 5 6\n7 8 9", "it has 9 and no 0; write the blank"),
        ("3 1 2\n6 5\n4 7 8", "line 2: this row has 2 numbers"),
        ("3 1 2 6 4 S 0 7 8", "\"S\" is not a tile"),
        ("1 0 2 3 4 5", "6 tiles make no square"),
        ("9 1 0 2 3 4 5 6 7 8", "10 tiles make no square"),
        ("1 0 2 3 4 5 6 7 8 1", "give both or neither"),
        ("12345678", "8 number(s) make no board"),
        ("4\n3 1 2\n6 4 5\n0 7 8", "line 1: 4 is neither"),
        ("3 1 2\n6 4 5\n0 7 8\n2", "line 4: a number alone"),
        ("312645078\n724/506/831", "line 2: \"724/506/831\" is not a tile"),
        ("312645078\n72450683l", "line 2: \"72450683l\" is not a tile"),
        ("312645078\nboard 724506831", "line 2: \"board\" is not a tile"),
        ("312645078\n7-2-4-5-0-6-8-3-1", "is not a tile"),
        ("312645078\n７ ２ ４ ５ ０ ６ ８ ３ １", "is not a tile"),
        ("312645078\ngoal: blank-last", "line 2: a goal belongs above"),
        ("6 6\n0", "outside the size limit"),
        ("4x4\n3 1 2 6 4 5 0 7 8", "the size above is 4x4"),
        ("1 0 2 3\ngoal: 1 3 0 2", "line 2: the goal must"),
        ("1 0 2 3\n0 1 2 3 \0", "not text"),
    ] {
        let error = read(text).map(|cases| cases.len()).unwrap_err();
        assert!(error.contains(cause), "{text}: {error}");
    }
}
