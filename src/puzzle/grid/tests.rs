use std::path::Path;

use super::Compass::{E, N, NE, S, SE};
use super::{DIAGONAL, Grid, Point, STRAIGHT, generate};
use crate::puzzle::{Case, Cost, Next, Puzzle, Reversible, Size, Source, Space};
use crate::question::KnownMaps;
use crate::rng::Rng;

const MAP: &str = "type octile\nheight 3\nwidth 4\nmap\n.G.T\n.@S.\n..W.\n";

/// Reads a scenario that has `map` beside it.
fn read_beside(map: &str, scenario: &str) -> Result<Vec<Case<Grid>>, String> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a b.map"), map).unwrap();
    std::fs::write(folder.path().join("a.map"), map).unwrap();
    let source = Source { goal: None, file: Some(&folder.path().join("a.scen")) };
    Grid::read(scenario, source).collect::<Result<_, _>>().map_err(|error| error.to_string())
}

fn lengths(scenario: &str) -> Vec<String> {
    let cases = read_beside(MAP, scenario).unwrap();
    cases.iter().map(|case| case.shortest.unwrap().to_string()).collect()
}

#[test]
fn the_referee_walks_each_cell_and_cuts_no_corner() {
    let grid: Grid = format!("{MAP}0 0 3 2").parse().unwrap();
    assert_eq!(grid.referee(&[E, E, S, E, S]), Ok(Cost(5 * STRAIGHT.0)));
    for (path, foul) in [
        (&[E, E, SE, S][..], "move 3, SE from (2, 0), cuts a corner"),
        (&[E, E, S, SE], "move 4, SE from (2, 1), cuts a corner"),
        (&[SE], "runs into a wall"),
        (&[N], "leaves the map"),
        (&[E, E, S, E, E], "leaves the map"),
        (&[S, S, S], "leaves the map"),
        (&[E], "it ends at (1, 0), and the goal is (3, 2)"),
    ] {
        assert!(grid.referee(path).unwrap_err().ends_with(foul), "{path:?}");
    }
    let open: Grid = "height 2\nwidth 2\nmap\n..\n..\n0 1 1 0".parse().unwrap();
    assert_eq!(open.referee(&[NE]), Ok(DIAGONAL));
}

#[test]
fn the_steps_are_the_moves_that_the_referee_allows() {
    for grid in generate::every(Size { rows: 3, cols: 3 }) {
        let allowed =
            super::Compass::ALL.into_iter().find_map(|way| Some((way, grid.referee(&[way]).ok()?)));
        let mut steps = grid.steps(&grid.start, None);
        let step =
            steps.find(|step| step.to == Next::State(grid.goal)).map(|step| (step.by, step.cost));
        assert_eq!(step, allowed, "{}", grid.show());
        let back = grid.predecessors(&grid.goal).find(|(cell, _)| *cell == grid.start);
        assert_eq!(back.map(|(_, way)| way), allowed.map(|(way, _)| way));
    }
    let (count, all) = Grid::every(Size { rows: 2, cols: 3 }, None).unwrap();
    assert_eq!(all.count() as u64, count);
}

#[test]
fn a_scenario_reads_the_same_however_it_was_saved() {
    let clean = read_beside(MAP, "version 1\n0\ta.map\t4\t3\t0\t0\t3\t2\t5.00\n").unwrap();
    assert_eq!(
        (clean[0].board.start, clean[0].board.goal),
        (Point { x: 0, y: 0 }, Point { x: 3, y: 2 })
    );
    let windows = format!("\u{feff}{}\r\n", MAP.replace('\n', " \r\n"));
    for (map, scenario) in [
        (MAP, "version 1.0\r\n\r\n0 maps/dao/a.map 4 3 0 0 3 2 5.00\r\n"),
        (MAP, "0 maps\\dao\\a.map  4 3 0 0 3 2 5.00"),
        (MAP, "version 1;;\rbucket;map;w;h;x;y;x;y;length\r0;\"a.map\";4;3;0;0;3;2;5,00;\r"),
        (MAP, "# 1 2 3 4\n0,a.map,4,3,0,0,3,2,5.00"),
        (&windows, "0 a.map 4 3 0 0 3 2 5.00"),
        (
            "",
            &format!("{MAP}version 1\n0 elsewhere.map 4 3 0 0 3 2 5.00")
                .replacen("type", "map: a\ntype", 1)
                .replace("elsewhere.map", "a"),
        ),
    ] {
        assert_eq!(read_beside(map, scenario).as_ref(), Ok(&clean), "{scenario}");
    }
    assert_eq!(lengths("0\tmy maps/a b.map\t4\t3\t0\t0\t3\t2\t5.00"), ["5.00"]);
}

#[test]
fn a_length_has_the_precision_of_its_file() {
    let scenario = |lengths: &[&str]| {
        lengths
            .iter()
            .fold(String::new(), |text, length| text + "0 a.map 4 3 0 0 1 0 " + length + "\n")
    };
    assert_eq!(
        lengths(&scenario(&["2", "2.82843", "132.87", "1005.74", "0"])),
        ["2.00000", "2.82843", "132.870", "1005.74", "none"]
    );
    assert_eq!(lengths(&scenario(&["2.83", "132.4", "244.95"])), ["2.83", "132.40", "244.95"]);
    assert_eq!(lengths("0 a.map 4 3 1 0 1 0 0"), ["0"]);
}

#[test]
fn a_refusal_names_the_line_and_the_cause() {
    let query = "0 a.map 4 3 0 0 3 2 5";
    for (map, scenario, cause) in [
        (MAP, "version 1\n0 b.map 4 3 0 0 3 2 5", "line 2: its map \"b.map\" is missing"),
        (MAP, "0 a.map 4 3 4 0 3 2 5", "line 1: the start (4, 0) is off the map"),
        (MAP, "0 a.map 4 3 0 0 2 2 5", "line 1: the goal (2, 2) is on a wall"),
        (MAP, "0 a.map 3 4 0 0 3 2 5", "line 1: it says that its map is 3 wide and 4 high"),
        (MAP, "0 a.map 4 3 0 0 3 2", "line 1: it has 8 fields"),
        (MAP, "0 a.map 4", "line 1: it has 3 fields"),
        (MAP, "0 a.map 4 3 0 -1 3 2 5", "\"-1\" is not a whole number"),
        (MAP, "0 a.map 4 3 0 0 3 2 five", "\"five\" is not a number"),
        (MAP, "1 2 3 4", "line 1: this query has no map above it"),
        (MAP, "version 1", "no query found"),
        (MAP, MAP, "give its scenario"),
        (
            &MAP.replace("height 3", "height 4"),
            query,
            "line 7: the header says that the height is 4",
        ),
        (
            &MAP.replace("height 3", "height 2"),
            query,
            "line 7: the header says that the height is 2",
        ),
        (&MAP.replace("width 4", "width 5"), query, "line 5: the header says that the width is 5"),
        (
            &MAP.replace("width 4", "width 2049"),
            query,
            "line 4: a map of 3 rows and 2049 columns is outside",
        ),
        (&MAP.replace('S', "?"), query, "line 6: column 3: '?' is no cell"),
        (&MAP.replace("octile", "hex"), query, "line 1: the type is \"hex\""),
        ("....\n....\n....", query, "line 1: a map starts with four lines"),
    ] {
        let error = read_beside(map, scenario).map(|cases| cases.len()).unwrap_err();
        assert!(error.contains(cause), "{scenario}: {error}");
    }
}

#[test]
fn a_map_is_found_in_one_folder_beside_its_scenario_but_not_in_two() {
    let top = tempfile::tempdir().unwrap();
    let write = |path: &str| {
        std::fs::create_dir_all(top.path().join(Path::new(path).parent().unwrap())).unwrap();
        std::fs::write(top.path().join(path), MAP).unwrap();
    };
    let source = Source { goal: None, file: Some(&top.path().join("scen/a.scen")) };
    for path in ["scen/a.scen", "large/a.map"] {
        write(path);
    }
    assert_eq!(source.map_text("maps/a.map").as_deref(), Ok(MAP));
    write("small/a.map");
    assert!(source.map_text("maps/a.map").is_err() && source.map_text("small/a.map").is_ok());
}

#[test]
fn what_is_written_or_sent_is_read_back() {
    let mut grids: Vec<Grid> =
        (0..30).map(|number| Grid::mixed(9, 1, number % 20).unwrap()).collect();
    let mut maps = KnownMaps::default();
    let text = grids
        .iter()
        .fold(String::new(), |text, grid| text + &maps.heading(grid.map()) + &grid.to_string());
    assert_eq!(text.matches("octile").count(), 20);
    let read: Vec<Grid> =
        Grid::read(&text, Source::default()).map(|case| case.unwrap().board).collect();
    assert_eq!(read, grids);

    let erased: Vec<_> = grids.iter().cloned().map(crate::puzzle::AnyInstance::new).collect();
    let sent = crate::runner::protocol::board_lines(&erased);
    assert_eq!(sent.matches("octile").count(), 20);
    assert_eq!(
        Grid::from_lines(&sent.lines().map(String::from).collect::<Vec<_>>()),
        Ok(std::mem::take(&mut grids))
    );
}

#[test]
fn a_fault_is_shrunk_to_the_cells_that_show_it() {
    let map =
        generate::Terrain::Rooms.map(Size { rows: 200, cols: 300 }, None, &mut Rng::new(1, 0));
    let grid = Grid::new(&map.into(), [3, 4], [290, 180]).unwrap();
    let has_a_wall_between = |grid: &Grid| {
        let wall = |x| !grid.map.is_open(Point { x, y: grid.start.y });
        (grid.start.x..grid.goal.x).any(wall)
    };
    assert_eq!(
        grid.shrunk(&mut |grid| has_a_wall_between(grid)).show().lines().next(),
        Some("A@B")
    );
}
