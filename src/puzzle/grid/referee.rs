//! Walks a path over the text of its map, cell by cell. It shares no move code with any strategy.

use crate::puzzle::Cost;

/// `rows` are `width` letters and a line end each. The moves are names such as `NE`.
pub fn walk<'a>(
    rows: &str,
    width: usize,
    [start, goal]: [(usize, usize); 2],
    path: impl Iterator<Item = &'a str>,
) -> Result<Cost, String> {
    let letter = |x: usize, y: usize| {
        rows.as_bytes().get(y.checked_mul(width + 1)?.checked_add(x)?).filter(|_| x < width)
    };
    let is_free = |x: usize, y: usize| matches!(letter(x, y), Some(b'.' | b'G' | b'S'));
    let ((mut x, mut y), mut moves, mut diagonals): (_, u64, u64) = (start, 0, 0);
    for name in path {
        let (mut next_x, mut next_y) = (x, y);
        for point in name.bytes() {
            match point {
                b'N' => next_y = y.wrapping_sub(1),
                b'S' => next_y = y + 1,
                b'W' => next_x = x.wrapping_sub(1),
                _ => next_x = x + 1,
            }
        }
        moves += 1;
        let foul = match letter(next_x, next_y) {
            None => "leaves the map",
            _ if !is_free(next_x, next_y) => "runs into a wall",
            _ if !is_free(next_x, y) || !is_free(x, next_y) => "cuts a corner",
            _ => {
                diagonals += u64::from(name.len() == 2);
                (x, y) = (next_x, next_y);
                continue;
            }
        };
        return Err(format!("move {moves}, {name} from ({x}, {y}), {foul}"));
    }
    if (x, y) != goal {
        return Err(format!("it ends at ({x}, {y}), and the goal is {goal:?}"));
    }
    Ok(Cost((moves - diagonals) * super::STRAIGHT.0 + diagonals * super::DIAGONAL.0))
}
