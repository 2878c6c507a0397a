//! A report as terminal text, JSON, HTML, Markdown or a picture. Nothing here prints.

pub mod html;
pub mod json;
pub mod markdown;
pub mod picture;
pub mod terminal;
