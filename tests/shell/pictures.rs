//! Reading mazes from PNG pictures.

use png::{BitDepth, ColorType};

use crate::support::{Desk, assert_has, strings};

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
                Desk::with("m", png(scale, colour, depth, wall, floor)).json("load m; show");
            assert_eq!(strings(&shown["grid"]), MAZE, "{colour:?} {depth:?} {scale}");
        }
    }
}

#[test]
fn an_interlaced_picture_reads_the_same() {
    let bytes = include_bytes!("../data/interlaced.png");
    assert_eq!(strings(&Desk::with("m", bytes).json("load m; show")["grid"]), MAZE);
}

#[test]
fn the_scale_is_reported_and_can_be_overruled() {
    let desk = Desk::with("m", plain(4));
    assert_has(&desk.json("load m")["warnings"].to_string(), "4x4 pixels");
    assert_eq!(desk.json("load m scale=2")["cols"], 14);
    assert_has(&desk.error("load m scale=3"), "does not divide");
}

#[test]
fn a_cut_picture_is_refused_wherever_it_is_cut() {
    let bytes = plain(2);
    for length in 4..bytes.len() {
        assert_has(
            &mazesh::read_maze(&bytes[..length]).unwrap_err().to_string(),
            "was the file cut?",
        );
    }
}

#[test]
fn a_picture_that_claims_a_billion_rooms_is_refused() {
    let mut bytes = Vec::new();
    drop(png::Encoder::new(&mut bytes, 40_000, 40_000).write_header().unwrap());
    assert_has(&Desk::with("m", bytes).error("load m"), "over the limit of 268,435,456 rooms");
}

#[test]
fn a_palette_that_is_cut_short_is_refused() {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 1, 1);
    encoder.set_color(ColorType::Indexed);
    encoder.set_palette(vec![0; 5]);
    encoder.write_header().unwrap().write_image_data(&[0]).unwrap();
    assert_has(&Desk::with("m", bytes).error("load m"), "palette is cut short");
}
