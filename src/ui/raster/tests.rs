//! Shapes against ASCII pictures.

use super::*;

/// Colour 0 is `.`, 1 is `#` and 2 is `o`.
#[track_caller]
fn assert_draws(scale: i32, picture: &str, draw: impl FnOnce(&mut Canvas)) {
    let rows: Vec<_> = picture.split_whitespace().collect();
    let mut canvas = Canvas::new(Extent::new(rows[0].len() as i32, rows.len() as i32), scale);
    draw(&mut canvas);
    let letters = |row: &[Colour]| row.iter().map(|&colour| ['.', '#', 'o'][colour as usize]).collect();
    let drawn: Vec<String> = canvas.rows(canvas.extent().rect()).map(letters).collect();
    assert!(drawn == rows, "drawn:\n{}", drawn.join("\n"));
}

#[test]
fn a_bevel_is_lit_from_the_top_left() {
    let picture = "
        ###o.
        #..o.
        oooo.";
    assert_draws(1, picture, |canvas| canvas.bevel(Rect::new(0, 0, 4, 3), 1, 2));
}

#[test]
fn a_line_includes_both_ends() {
    let picture = "
        ##....o
        ..###.o
        .....##";
    assert_draws(1, picture, |canvas| {
        canvas.line(Point::new(6, 1), Point::new(6, 0), 2);
        canvas.line(Point::new(0, 0), Point::new(6, 2), 1);
    });
}

#[test]
fn a_circle_has_a_closed_rim() {
    let picture = "
        ..###..
        .#ooo#.
        #ooooo#
        #ooooo#
        #ooooo#
        .#ooo#.
        ..###..";
    assert_draws(1, picture, |canvas| canvas.circle(Point::new(3, 3), 3, 2, 1));
}

#[test]
fn text_reads_left_to_right() {
    let picture = "
        ####......##....
        .##......###....
        .##.......##....
        .##.......##....
        .##...#...##....
        .##..##...##....
        #######.######..
        ................";
    assert_draws(1, picture, |canvas| canvas.text(Point::new(0, 0), "L1", 1, 1));
}

#[test]
fn drawing_is_scaled_and_clipped() {
    let picture = "
        ##ooo
        ##ooo
        ##...";
    assert_draws(2, picture, |canvas| {
        canvas.fill(Rect::new(-5, -5, 6, 99), 1);
        canvas.clip(Rect::new(2, 0, 99, 2));
        canvas.fill(Rect::new(-9, -9, 99, 99), 2);
    });
}
