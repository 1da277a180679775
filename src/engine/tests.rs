use super::*;

const BOARD: &str = "#######/#R.B..#/####O##/#######";

fn ask(request: &Value) -> Value {
    serde_json::from_slice(&respond(request.to_string().as_bytes())).unwrap()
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
    let check = |board: &str| ask(&json!({"check": {"board": board}}));
    assert_eq!(check(BOARD), BOARD);
    assert_eq!(
        check(&BOARD.replace('B', "R")),
        json!({"error": "the board has a second R", "places": [[1, 1], [1, 3]]})
    );
    assert_eq!(check("####/#RBO#/######")["error"], "the rows are not all of one length");
    assert!(check("").get("error").is_some() && respond(b"{").starts_with(br#"{"error"#));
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
    let refusal = ask(&json!({"generate": {"rows": 4, "cols": 4, "moves": [9, 9], "seed": 1}}));
    assert!(refusal["error"].as_str().unwrap().ends_with("ask for less"), "{refusal}");
}
