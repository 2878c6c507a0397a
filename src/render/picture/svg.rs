//! Pictures as SVG.

use std::io::{self, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::figure::{Figure, Point, Rect, Shape};
use super::palette::Rgb;
use super::raster::Raster;
use crate::text::spaced;

const SMOOTH: &str = r#"shape-rendering="auto""#;

fn open(width: u32, height: u32, out: &mut dyn Write) -> io::Result<()> {
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="'DejaVu Sans Mono', Menlo, Consolas, monospace" text-anchor="middle" xml:space="preserve" shape-rendering="crispEdges">"#
    )?;
    writeln!(out, r#"<rect width="{width}" height="{height}" fill="white"/>"#)
}

fn hex(Rgb([red, green, blue]): Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

pub fn write(figure: &Figure, out: &mut dyn Write) -> io::Result<()> {
    open(figure.width, figure.height, out)?;
    for shape in &figure.shapes {
        match shape {
            Shape::Fill(Rect { x, y, width, height }, colour) => {
                writeln!(
                    out,
                    r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{}"/>"#,
                    hex(*colour)
                )?;
            }
            Shape::Disc(area, colour) => {
                let (x, y, radius) =
                    (area.x + area.width / 2, area.y + area.height / 2, area.width / 2);
                writeln!(
                    out,
                    r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{}" {SMOOTH}/>"#,
                    hex(*colour)
                )?;
            }
            Shape::Arrowhead(area, way, colour) => polygon(&area.arrowhead(*way), *colour, out)?,
            Shape::Diagonal(area, slope, colour) => polygon(&area.diagonal(*slope), *colour, out)?,
            Shape::StartOfNode(id) => writeln!(out, r#"<g data-node="{id}">"#)?,
            Shape::EndOfNode => writeln!(out, "</g>")?,
            Shape::Label(area, font, ink, text) => {
                let (x, y, size) = (area.x + area.width / 2, font.baseline(*area), font.size());
                let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
                writeln!(
                    out,
                    r#"<text x="{x}" y="{y}" font-size="{size:.2}" fill="{}">{text}</text>"#,
                    hex(*ink)
                )?;
            }
        }
    }
    writeln!(out, "</svg>")
}

fn polygon(corners: &[Point], colour: Rgb, out: &mut dyn Write) -> io::Result<()> {
    let points = spaced(corners.iter().map(|(x, y)| format!("{x},{y}")));
    writeln!(out, r#"<polygon points="{points}" fill="{}" {SMOOTH}/>"#, hex(colour))
}

/// Millions of rectangles would stall any viewer, so a large maze goes in as a PNG.
pub fn write_raster(raster: &Raster, out: &mut dyn Write) -> io::Result<()> {
    let mut png = Vec::new();
    raster.write_png(&mut png)?;
    open(raster.width, raster.height, out)?;
    let (width, height, data) = (raster.width, raster.height, STANDARD.encode(png));
    writeln!(
        out,
        r#"<image width="{width}" height="{height}" image-rendering="pixelated" href="data:image/png;base64,{data}"/>"#
    )?;
    writeln!(out, "</svg>")
}
