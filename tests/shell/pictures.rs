//! Reading mazes from PNG pictures.

use png::{BitDepth, ColorType};

use crate::support::{TestFolder, assert_has, strings};

const MAZE: [&str; 5] = ["#o#####", "#...#.#", "###.#.#", "#.....#", "#####*#"];

/// `MAZE` as a PNG in which `wall` and `floor` are one pixel's samples.
fn png(scale: usize, colour: ColorType, depth: BitDepth, wall: &[u16], floor: &[u16]) -> Vec<u8> {
    let mut data = Vec::new();
    for row in MAZE.iter().flat_map(|row| vec![row; scale]) {
        let samples =
            row.chars().flat_map(|symbol| if symbol == '#' { wall } else { floor }.repeat(scale));
        let bits: Vec<u16> = samples
            .flat_map(|sample| (0..depth as u16).rev().map(move |bit| sample >> bit & 1))
            .collect();
        data.extend(bits.chunks(8).map(|bits| {
            bits.iter().zip((0..8).rev()).map(|(bit, place)| (bit << place) as u8).sum::<u8>()
        }));
    }
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 7 * scale as u32, 5 * scale as u32);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    if colour == ColorType::Indexed {
        // Black but transparent, then navy.
        encoder.set_palette(vec![0, 0, 0, 0, 0, 90]);
        encoder.set_trns(vec![0, 255]);
    }
    encoder.write_header().unwrap().write_image_data(&data).unwrap();
    bytes
}

fn plain(scale: usize) -> Vec<u8> {
    png(scale, ColorType::Grayscale, BitDepth::Eight, &[0], &[255])
}

#[test]
fn every_depth_and_colour_type_reads_the_same() {
    let kinds: [(ColorType, BitDepth, &[u16], &[u16]); 8] = [
        (ColorType::Grayscale, BitDepth::One, &[0], &[1]),
        (ColorType::Grayscale, BitDepth::Four, &[1], &[14]),
        (ColorType::Grayscale, BitDepth::Sixteen, &[255], &[0xFF00]),
        (ColorType::GrayscaleAlpha, BitDepth::Eight, &[0, 255], &[0, 0]),
        (ColorType::Indexed, BitDepth::Two, &[1], &[0]),
        (ColorType::Rgb, BitDepth::Eight, &[60, 0, 0], &[255, 255, 200]),
        (ColorType::Rgba, BitDepth::Eight, &[0, 0, 0, 255], &[0, 0, 0, 0]),
        (ColorType::Rgba, BitDepth::Sixteen, &[0, 0, 0, 0xFFFF], &[0xFFFF; 4]),
    ];
    for (colour, depth, wall, floor) in kinds {
        for scale in [1, 3] {
            let shown =
                TestFolder::with("m", png(scale, colour, depth, wall, floor)).json("load m; show");
            assert_eq!(strings(&shown["grid"]), MAZE, "{colour:?} {depth:?} {scale}");
        }
    }
}

#[test]
fn an_interlaced_picture_reads_the_same() {
    let bytes = include_bytes!("../data/interlaced.png");
    assert_eq!(strings(&TestFolder::with("m", bytes).json("load m; show")["grid"]), MAZE);
}

#[test]
fn the_scale_is_reported_and_can_be_overruled() {
    let folder = TestFolder::with("m", plain(4));
    assert_has(&folder.json("load m")["warnings"].to_string(), "4x4 pixels");
    assert_eq!(folder.json("load m scale=2")["cols"], 14);
    assert_has(&folder.error("load m scale=3"), "does not divide");
}

#[test]
fn a_cut_picture_is_refused_wherever_it_is_cut() {
    let bytes = plain(2);
    for length in 4..bytes.len() {
        assert_has(
            &mazesh::read_maze(&bytes[..length]).unwrap_err().to_string(),
            "is a part of the file missing?",
        );
    }
}

#[test]
fn a_picture_that_claims_a_billion_rooms_is_refused() {
    let mut bytes = Vec::new();
    drop(png::Encoder::new(&mut bytes, 40_000, 40_000).write_header().unwrap());
    assert_has(
        &TestFolder::with("m", bytes).error("load m"),
        "over the limit of 268,435,456 rooms",
    );
}

#[test]
fn a_palette_that_is_cut_short_is_refused() {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 1, 1);
    encoder.set_color(ColorType::Indexed);
    encoder.set_palette(vec![0; 5]);
    encoder.write_header().unwrap().write_image_data(&[0]).unwrap();
    assert_has(&TestFolder::with("m", bytes).error("load m"), "palette is too short");
}

type Rgb = [u8; 3];
const WHITE: Rgb = [255; 3];

/// Walls on the even lines, with a gap at the top and one at the bottom.
const LINES: [&str; 7] =
    ["# #######", "# #     #", "# # # # #", "# #   # #", "# # ### #", "#     # #", "####### #"];

/// How a generator might draw `LINES`.
#[derive(Clone, Copy, Debug)]
struct Drawing {
    wall: f64,
    corridor: f64,
    margin: f64,
    ink: Rgb,
    paper: Rgb,
}

impl Drawing {
    /// Edges that fall within a pixel are blurred. Each of the `dots` is a place in `LINES`.
    fn png(self, dots: &[((usize, usize), Rgb)]) -> Vec<u8> {
        let pitch = self.wall + self.corridor;
        let place = |pixel: f64| {
            let inside = pixel - self.margin;
            (inside >= 0.0)
                .then(|| 2 * (inside / pitch) as usize + usize::from(inside % pitch >= self.wall))
        };
        let colour_at = |x: f64, y: f64| {
            let Some((row, col)) = place(y).zip(place(x)) else { return self.paper };
            let is_wall = LINES.get(row).and_then(|line| line.as_bytes().get(col)) == Some(&b'#');
            let dot = dots.iter().find(|(at, _)| *at == (row, col)).map(|dot| dot.1);
            dot.unwrap_or(if is_wall { self.ink } else { self.paper })
        };
        let [width, height] =
            [4.0, 3.0].map(|rooms| (rooms * pitch + self.wall + 2.0 * self.margin).ceil() as u32);
        let mut data = Vec::new();
        for (x, y) in
            (0..height).flat_map(|y| (0..width).map(move |x| (f64::from(x), f64::from(y))))
        {
            let samples = [(0.25, 0.25), (0.25, 0.75), (0.75, 0.25), (0.75, 0.75)]
                .map(|(right, down)| colour_at(x + right, y + down));
            data.extend(
                [0, 1, 2].map(|channel| samples.iter().map(|rgb| rgb[channel] / 4).sum::<u8>()),
            );
        }
        rgb_png(width, height, &data)
    }
}

fn rgb_png(width: u32, height: u32, data: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data(data).unwrap();
    bytes
}

const THIN: Drawing = Drawing { wall: 2.0, corridor: 14.0, margin: 0.0, ink: [0; 3], paper: WHITE };

#[test]
fn a_generators_picture_is_read_whatever_its_margin_tones_and_blur() {
    let tones =
        [([0; 3], WHITE), ([190; 3], WHITE), ([200, 0, 0], WHITE), ([10; 3], [90, 90, 110])];
    let widths = [(2.0, 14.0), (1.0, 9.0), (2.4, 11.3), (5.0, 20.0), (6.0, 6.0), (7.3, 7.3)];
    for ((ink, paper), (wall, corridor)) in
        tones.into_iter().flat_map(|tone| widths.map(|width| (tone, width)))
    {
        for margin in [0.0, 13.0] {
            let drawing = Drawing { wall, corridor, margin, ink, paper };
            let solved = TestFolder::with("m", drawing.png(&[]))
                .run(&["--json", "-c", "load m; run"])
                .last();
            let wanted = if wall == corridor { [7, 9, 20] } else { [3, 4, 9] };
            let found =
                ["rows", "cols", "path_length"].map(|field| solved[field].as_i64().unwrap_or(-1));
            assert_eq!(found, wanted, "{drawing:?}");
        }
    }
}

#[test]
fn a_green_and_a_red_mark_are_the_ends_and_a_drawn_solution_is_floor() {
    let (red, green, blue) = ([230, 0, 0], [0, 160, 0], [0, 0, 255]);
    let dots = [((1, 3), red), ((5, 1), green), ((5, 2), blue), ((5, 3), blue), ((1, 7), blue)];
    let found = TestFolder::with("m", THIN.png(&dots)).json("load m; run; path");
    assert_eq!(found["path"].to_string(), "[[2,0],[2,1],[1,1],[0,1]]");
}

/// The size and the path's length that a picture gives with no options.
fn solved(png: Vec<u8>) -> [i64; 3] {
    let solved = TestFolder::with("m", png).run(&["solve", "--json", "m"]).last();
    ["rows", "cols", "path_length"].map(|field| solved[field].as_i64().unwrap_or(-1))
}

#[test]
fn light_walls_on_a_dark_ground_are_walls() {
    for margin in [0.0, 13.0] {
        let light = Drawing { ink: WHITE, paper: [10, 10, 30], margin, ..THIN };
        assert_eq!(solved(light.png(&[])), [3, 4, 9], "{light:?}");
        let blocks = Drawing { wall: 6.0, corridor: 6.0, ..light };
        assert_eq!(solved(blocks.png(&[])), [7, 9, 20], "{blocks:?}");
    }
}

#[test]
fn the_tone_of_the_walls_can_be_given() {
    let folder = TestFolder::with("m", png(2, ColorType::Grayscale, BitDepth::Eight, &[255], &[0]));
    assert_eq!(strings(&folder.json("load m wall=light; show")["grid"]), MAZE);
    assert_eq!(folder.json("load m wall=dark scale=2; show")["grid"][0], ".#.....");
    assert_has(
        &folder.json("load m wall=x")["warnings"].to_string(),
        "are for text, and were not used",
    );
}

#[test]
fn what_stands_outside_the_outer_wall_is_no_part_of_the_maze() {
    let with_a_blot = Drawing { margin: 41.0, corridor: 21.0, ..THIN }.png(&[((8, 3), [0; 3])]);
    assert_eq!(solved(with_a_blot), [3, 4, 9]);
}

#[test]
fn of_several_marks_in_one_colour_the_nearest_is_the_goal() {
    let (red, green) = ([230, 0, 0], [0, 160, 0]);
    let dots = [((1, 3), red), ((5, 1), green), ((5, 7), green)];
    assert_eq!(solved(THIN.png(&dots)), [3, 4, 3]);
    let dots = [((1, 3), green), ((5, 1), red), ((5, 7), red)];
    assert_eq!(solved(THIN.png(&dots)), [3, 4, 3]);
}

#[test]
fn a_round_maze_is_refused_with_the_likely_cause() {
    let tone = |pixel: i32| {
        let (x, y) = (f64::from(pixel % 200 - 100), f64::from(pixel / 200 - 100));
        if x.hypot(y) < 95.0 && x.hypot(y) % 18.0 < 3.0 { [0; 3] } else { WHITE }
    };
    let rings: Vec<u8> = (0..200 * 200).flat_map(tone).collect();
    let folder = TestFolder::with("m", rgb_png(200, 200, &rings));
    assert_has(&folder.error("load m"), "It may be round");
    assert_eq!(folder.json("load m scale=1")["cols"], 200);
}

#[test]
fn a_scale_that_is_given_reads_the_pixels_as_they_are() {
    let folder = TestFolder::with("m", Drawing { margin: 4.0, ..THIN }.png(&[]));
    assert_eq!(folder.json("load m scale=2")["cols"], (4 * 16 + 2 + 8) / 2);
}

/// A pixel for each symbol: `#` is black, `b` is blue, and any other is white.
fn pixels(rows: &[&str]) -> Vec<u8> {
    let colour = |symbol| match symbol {
        '#' => [0; 3],
        'b' => [0, 0, 200],
        _ => WHITE,
    };
    let data: Vec<u8> = rows.concat().chars().flat_map(colour).collect();
    rgb_png(rows[0].len() as u32, rows.len() as u32, &data)
}

#[test]
fn wide_corridors_in_a_maze_of_blocks_stay_blocks() {
    let wide = "#........#";
    let rows = ["#o########", wide, wide, "#######..#", wide, wide, "#*########"];
    assert_eq!(strings(&TestFolder::with("m", pixels(&rows)).json("load m; show")["grid"]), rows);
}

#[test]
fn a_thin_walled_maze_of_four_rooms_has_four() {
    let (left, both) = ("#         #", "#    #    #");
    let rows = [&["#    ######"][..], &[both; 4], &["#    #    #"], &[left; 4], &["######    #"]];
    let solved = TestFolder::with("m", pixels(&rows.concat())).json("load m; run");
    assert_eq!([&solved["rows"], &solved["cols"], &solved["path_length"]], [2, 2, 2]);
}

#[test]
fn a_dark_colour_is_a_path_with_a_warning_and_a_wall_with_a_scale() {
    let folder =
        TestFolder::with("m", pixels(&["#.#####", "#.....#", "#bbbb.#", "#.....#", "#.#####"]));
    assert_has(&folder.json("load m")["warnings"].to_string(), "blue parts are read as a path");
    assert_eq!(folder.json("load m; run")["path_length"], 4);
    assert_eq!(folder.json("load m scale=1; run")["path_length"], 12);
}
