//! What fonts lack: blocky digits, flags, mines and tiles. Each is about one unit high, around the origin.

use tiny_skia::{LineCap, LineJoin, Path, PathBuilder, Stroke};

use crate::dice::Dice;

type Points = Vec<(f32, f32)>;

fn lines(lines: &[Points]) -> Path {
    let mut path = PathBuilder::new();
    for points in lines {
        path.move_to(points[0].0, points[0].1);
        points[1..].iter().for_each(|&(x, y)| path.line_to(x, y));
    }
    path.finish().expect("every line has two points")
}

pub fn polygon(points: &[(f32, f32)]) -> Path {
    lines(&[points.to_vec()])
}

pub fn rectangle(left: f32, top: f32, right: f32, bottom: f32) -> Path {
    polygon(&[(left, top), (right, top), (right, bottom), (left, bottom)])
}

pub fn disc(x: f32, y: f32, radius: f32) -> Path {
    PathBuilder::from_circle(x, y, radius).expect("the radius is positive")
}

/// A square that reaches `half` from the origin, with so much of each corner rounded.
pub fn tile(half: f32, corner: f32) -> Path {
    let (mut path, straight) = (PathBuilder::new(), half - corner.min(half));
    path.move_to(straight, -half);
    path.quad_to(half, -half, half, -straight);
    path.line_to(half, straight);
    path.quad_to(half, half, straight, half);
    path.line_to(-straight, half);
    path.quad_to(-half, half, -half, straight);
    path.line_to(-half, -straight);
    path.quad_to(-half, -half, -straight, -half);
    path.close();
    path.finish().expect("a tile has sides")
}

fn thick(path: &Path, width: f32, line_join: LineJoin) -> Path {
    let stroke = Stroke { width, line_join, line_cap: LineCap::Square, miter_limit: 1.5, dash: None };
    path.stroke(&stroke, 30.0).expect("the line has a length")
}

/// A digit of straight strokes, as pixel fonts and displays have them.
pub fn blocky_digit(digit: u8, dice: &mut Dice) -> Path {
    let width = dice.between(0.1, if digit == 1 { 0.34 } else { 0.26 });
    let (right, bottom) = (dice.between(0.28, 0.55) - width / 2.0, 0.5 - width / 2.0);
    let (left, top, waist) = (-right, -bottom, dice.within(0.05));
    // How much is cut off a corner, and how far a stroke's end turns in.
    let cut = if dice.chance(0.4) { 0.0 } else { dice.between(0.03, 0.14) };
    let hook = if dice.chance(0.5) { 0.001 } else { dice.between(0.03, 0.12) };
    let ring = |top: f32, bottom: f32| {
        let upper = [(left, top + cut), (left + cut, top), (right - cut, top), (right, top + cut)];
        let lower = [(right, bottom - cut), (right - cut, bottom), (left + cut, bottom), (left, bottom - cut)];
        [&upper[..], &lower, &upper[..2]].concat()
    };
    let head =
        vec![(left, top + hook), (left + cut, top), (right - cut, top), (right, top + cut), (right, waist - cut)];
    let belly = vec![(right - cut, waist), (right, waist + cut), (right, bottom - cut), (right - cut, bottom)];
    let belly = [belly, vec![(left + cut, bottom), (left, bottom - hook)]].concat();
    let (is_slanted, stem, bar) = (dice.chance(0.6), right * dice.between(0.4, 1.0), dice.between(0.0, 0.2));
    let strokes = match digit {
        0 => vec![ring(top, bottom)],
        1 => {
            let mut strokes = vec![vec![(0.0, top), (0.0, bottom)]];
            let (beak, foot) = ((-dice.between(0.1, 0.25), top + dice.between(0.0, 0.25)), dice.between(0.1, 0.3));
            strokes.extend(dice.chance(0.85).then(|| vec![beak, (0.0, top), (0.0, 0.0)]));
            strokes.extend(dice.chance(0.65).then(|| vec![(-foot, bottom), (foot, bottom)]));
            strokes
        }
        2 if is_slanted => {
            vec![[head, vec![(left, bottom - dice.between(0.05, 0.2)), (left, bottom), (right, bottom)]].concat()]
        }
        2 => vec![
            [
                head,
                vec![(right - cut, waist), (left + cut, waist), (left, waist + cut), (left, bottom), (right, bottom)],
            ]
            .concat(),
        ],
        3 => vec![[head, vec![(right - cut, waist), (left * dice.between(0.0, 0.8), waist)]].concat(), belly],
        4 => {
            let start = *dice.one_of(&[left, left + 0.15, stem]);
            vec![vec![(start, top), (left, bar - cut), (left, bar), (right, bar)], vec![(stem, top), (stem, bottom)]]
        }
        5 => vec![[vec![(right, top), (left, top), (left, waist)], belly].concat()],
        6 => vec![vec![(stem, top), (left + cut, top), (left, top + cut), (left, bottom - cut)], ring(waist, bottom)],
        7 => vec![vec![
            (left, top),
            (right, top),
            (right, top + cut),
            (if is_slanted { dice.within(0.15) } else { right }, bottom),
        ]],
        _ => vec![ring(top, waist), ring(waist, bottom)],
    };
    thick(&lines(&strokes), width, *dice.one_of(&[LineJoin::Miter, LineJoin::Bevel, LineJoin::Round]))
}

/// The pole with its foot, and the cloth.
pub fn flag(dice: &mut Dice) -> (Vec<Path>, Path) {
    let way = if dice.chance(0.5) { 1.0 } else { -1.0 };
    let (fly, drop, half) = (way * dice.between(0.4, 0.85), dice.between(0.38, 0.7), dice.between(0.025, 0.08));
    let x = -fly * dice.between(0.1, 0.5);
    let mut pole = vec![rectangle(x - half, dice.between(-0.55, -0.4), x + half, 0.5)];
    let (foot, height, middle) = (dice.between(0.12, 0.45), dice.between(0.07, 0.22), x * dice.between(0.0, 1.0));
    match dice.below(5) {
        0 => pole.push(rectangle(middle - foot, 0.5 - height, middle + foot, 0.5)),
        1 => pole.push(polygon(&[(middle - foot, 0.5), (x, 0.4 - height), (middle + foot, 0.5)])),
        2 => pole.extend([
            rectangle(middle - foot, 0.5 - height, middle + foot, 0.5),
            rectangle(middle - foot / 2.0, 0.4 - height, middle + foot / 2.0, 0.5),
        ]),
        _ => {}
    }
    let (hoist, top, hem, end) = (x - way * half * dice.within(2.0), -0.5, drop - 0.5, x + fly);
    let (wave, halfway) = (dice.within(0.15), x + fly / 2.0);
    let cloth = match dice.below(6) {
        0 => {
            polygon(&[(hoist, top), (halfway, top + wave), (end, top), (end, hem), (halfway, hem + wave), (hoist, hem)])
        }
        1 => polygon(&[(hoist, top), (end, top), (x + fly * 0.7, top + drop / 2.0), (end, hem), (hoist, hem)]),
        _ => polygon(&[(hoist, top), (end, top + drop * (0.5 + dice.within(0.5))), (hoist, hem)]),
    };
    (pole, cloth)
}

pub fn mine(dice: &mut Dice) -> Vec<Path> {
    let radius = dice.between(0.28, 0.5);
    let spikes = [(0.5, 0.0), (0.0, 0.5), (0.35, 0.35), (0.35, -0.35)].map(|(x, y)| vec![(x, y), (-x, -y)]);
    let spikes = thick(&lines(&spikes), dice.between(0.05, 0.14), LineJoin::Miter);
    [disc(0.0, 0.0, radius)].into_iter().chain(dice.chance(0.6).then_some(spikes)).collect()
}

pub fn blot(dice: &mut Dice) -> Path {
    let (x, y) = (dice.within(0.35), dice.within(0.35));
    match dice.below(3) {
        0 => disc(x, y, dice.between(0.08, 0.35)),
        1 => rectangle(x - dice.between(0.1, 0.5), y - dice.between(0.05, 0.2), x + dice.between(0.1, 0.5), y + 0.1),
        _ => polygon(&[(); 4].map(|()| (x + dice.between(-0.4, 0.4), y + dice.between(-0.4, 0.4)))),
    }
}
