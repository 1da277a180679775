use super::*;

const BOARD: &str = "#######/#R.B..#/####O##/#######";

fn ask_of(puzzle: &str, request: &Value) -> Value {
    let mut request = request.clone();
    request["puzzle"] = puzzle.into();
    serde_json::from_slice(&respond(request.to_string().as_bytes(), |_| {})).unwrap()
}

fn ask(request: &Value) -> Value {
    ask_of("marbles", request)
}

#[test]
fn play_follows_the_rules_and_stops_when_a_marble_drops() {
    assert_eq!(
        ask(&json!({"play": {"board": BOARD, "moves": "RDL"}})),
        json!([[8, 10], [11, 12], [18, 12]])
    );
}

#[test]
fn an_illegal_board_is_refused_with_its_cause_and_its_place() {
    let check = |board: &str| ask(&json!({"write": {"board": board}}));
    assert_eq!(check(BOARD), format!("4 7\n{}\n", BOARD.replace('/', "\n")));
    assert_eq!(
        check(&BOARD.replace('B', "R")),
        json!({"error": "the board has a second R", "places": [[1, 1], [1, 3]]})
    );
    assert_eq!(check("####/#RBO#/######")["error"], "the rows are not all of one length");
    assert!(check("").get("error").is_some() && respond(b"{", |_| {}).starts_with(br#"{"error"#));
    assert_eq!(
        ask(&json!({"read": {"text": format!("4 7\r\n{}", BOARD.replace('/', "\r\n"))}})),
        BOARD
    );
}

#[test]
fn no_message_speaks_of_a_flag() {
    let budget = Budget { max_expanded: 1, ..Budget::default() };
    for (strategy, outcome) in
        [("bfs-hash", "gave up: the work budget ran out"), ("dfs-copy", "needs a move limit")]
    {
        let search = json!({"board": BOARD, "strategy": strategy, "problem": Problem::UNLIMITED, "budget": budget, "maxSteps": 9});
        assert!(ask(&json!({"search": search}))["outcome"].as_str().unwrap().ends_with(outcome));
    }
    let refusal = ask(&json!({"generate": {"rows": 4, "cols": 4, "kind": "9", "seed": 1}}));
    assert!(refusal["error"].as_str().unwrap().ends_with("ask for less"), "{refusal}");
}

#[test]
fn tiles_and_maps_are_read_as_their_files_are_and_written_back() {
    for (puzzle, text, board) in [
        ("tiles", "goal: blank-last\n1 2 3\n4 0 5", "1,2,3/4,0,5/blank-last"),
        ("tiles", "[[1, 0], [2, 3]]", "1,0/2,3"),
        ("grid", "type octile\r\nheight 2\r\nwidth 3\r\nmap\r\n.T.\r\nG..\r\n", "A#./..B"),
        ("grid", "type octile\nheight 1\nwidth 3\nmap\n..@\n1 0 1 0", ".A#"),
    ] {
        let read = |text: &Value| ask_of(puzzle, &json!({"read": {"text": text}}));
        assert_eq!(read(&text.into()), board);
        assert_eq!(read(&ask_of(puzzle, &json!({"write": {"board": board}}))), board);
    }
    for (puzzle, board) in
        [("tiles", "1,1/2,3"), ("tiles", "1,x"), ("grid", "AA/.B"), ("grid", "A?/.B"), ("grid", "")]
    {
        assert!(
            ask_of(puzzle, &json!({"write": {"board": board}}))["error"].is_string(),
            "{board}"
        );
    }
    let slid = ask_of("tiles", &json!({"play": {"board": "1,0/2,3", "moves": "LL"}}));
    assert_eq!(slid, json!([[1, 0, 2, 3], [0, 1, 2, 3]]));
}

#[test]
fn only_a_search_that_ended_with_its_promise_claims_the_cheapest_path() {
    let is_cheapest = |strategy: &str, problem: Problem, max_expanded: u64| {
        let budget = Budget { max_expanded, ..Budget::default() };
        let search = json!({"board": BOARD, "strategy": strategy, "problem": problem, "budget": budget, "maxSteps": 9});
        ask(&json!({"search": search}))["isCheapest"] == true
    };
    assert!(is_cheapest("dfs-copy", Problem::FEWEST, 1_000_000));
    assert!(!is_cheapest("dfs-copy", Problem::FEWEST, 12));
    assert!(!is_cheapest("dfs-copy", Problem::ANY_WIN, 1_000_000));
    assert!(!is_cheapest("greedy", Problem::FEWEST, 1_000_000));
}

#[test]
fn pasted_tiles_keep_the_chosen_goal_unless_they_have_their_own() {
    let read = |text: &str| ask_of("tiles", &json!({"read": {"text": text, "goal": "blank-last"}}));
    assert_eq!(read("# not blank-first\n1 2\n0 3"), "1,2/0,3/blank-last");
    assert_eq!(read("goal: Blank-First\n1 2\n0 3"), "1,2/0,3");
    assert_eq!(read("1 2\n0 3\nGoal\n0 1\n2 3"), "1,2/0,3");
}
