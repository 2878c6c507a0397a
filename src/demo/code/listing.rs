//! A routine written out in one language, with the colons, braces and comments that it needs.

use super::line::{CodeLine, Flaw, Language, Texts};

/// One row of source text.
pub struct Row {
    /// The signature is at 0.
    pub depth: usize,
    pub text: String,
    /// Which of the routine's lines it spells. The signature, `else` and a closing brace spell none.
    pub line: Option<usize>,
    pub flaw: Option<Flaw>,
}

impl Row {
    fn frame(depth: usize, text: impl Into<String>) -> Self {
        Self { depth, text: text.into(), line: None, flaw: None }
    }
}

pub fn rows<E>(signature: Texts, lines: &[CodeLine<E>], language: Language) -> Vec<Row> {
    let has_braces = matches!(language, Language::Java | Language::C);
    let opening = if has_braces { " {" } else { ":" };
    let mut rows = vec![Row::frame(0, format!("{}{opening}", signature.of(language)))];
    for (index, line) in lines.iter().enumerate() {
        let (depth, text) = (line.depth + 1, line.texts.of(language));
        let depth_below = lines.get(index + 1).map_or(0, |below| below.depth + 1);
        if text == "else" {
            // It shares a row with the brace that closes the `if`.
            let brace = has_braces.then(|| rows.pop()).flatten().map_or("", |_| "} ");
            rows.push(Row::frame(depth, format!("{brace}else{opening}")));
            continue;
        }
        let opens_block = depth_below > depth;
        let (first, more) = text.split_once('\n').unwrap_or((text, ""));
        let first = format!("{first}{}", if opens_block { opening } else { "" });
        let row = |depth, text| Row { depth, text, line: Some(index), flaw: line.flaw };
        rows.push(row(depth, commented(first, line.flaw, language)));
        rows.extend(more.lines().map(|text| row(depth + usize::from(opens_block), text.into())));
        if has_braces {
            rows.extend((depth_below..depth).rev().map(|depth| Row::frame(depth, "}")));
        }
    }
    rows
}

fn commented(text: String, flaw: Option<Flaw>, language: Language) -> String {
    let mark = if matches!(language, Language::Java | Language::C) { "//" } else { "#" };
    match flaw {
        None => text,
        Some(Flaw::Wrong) => format!("{text}  {mark} wrong"),
        // Python allows no empty block.
        Some(Flaw::Missing) if language == Language::Python => format!("pass  # missing: {text}"),
        Some(Flaw::Missing) => format!("{mark} missing: {text}"),
    }
}
