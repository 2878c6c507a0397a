//! A routine written out in one language, with the colons, braces and comments that it needs.

use super::line::{CodeLine, Flaw, Language, Texts};
use super::notation::Notation;

/// One row of source text.
pub struct Row {
    /// How far it is indented. The signature has depth 0.
    pub depth: usize,
    pub text: String,
    /// The routine's line that it shows. The signature, `else` and a closing brace show none.
    pub line: Option<usize>,
    /// On the first row of a line that can run: see [`number_of`].
    pub number: Option<usize>,
    pub flaw: Option<Flaw>,
}

impl Row {
    fn without_line(depth: usize, text: impl Into<String>) -> Self {
        Self { depth, text: text.into(), line: None, number: None, flaw: None }
    }
}

pub fn rows<E>(signature: Texts, lines: &[CodeLine<E>], notation: Notation) -> Vec<Row> {
    let language = notation.language;
    let has_braces = matches!(language, Language::Java | Language::C);
    let opening = if has_braces { " {" } else { ":" };
    let mut rows = vec![Row::without_line(0, format!("{}{opening}", signature.of(language)))];
    for (index, line) in lines.iter().enumerate() {
        let (depth, text) = (line.depth + 1, notation.rename(line.texts.of(language)));
        let depth_below = lines.get(index + 1).map_or(0, |below| below.depth + 1);
        if line.is_else() {
            if has_braces {
                // It shares a row with the brace that closes the `if`.
                rows.pop();
            }
            rows.push(Row::without_line(depth, if has_braces { "} else {" } else { "else:" }));
            continue;
        }
        let opens_block = depth_below > depth;
        let (first, more) = text.split_once('\n').unwrap_or((&text, ""));
        let first = format!("{first}{}", if opens_block { opening } else { "" });
        let row =
            |depth, text| Row { depth, text, line: Some(index), number: None, flaw: line.flaw };
        let first = commented(first, line.flaw, language);
        rows.push(Row { number: number_of(lines, index), ..row(depth, first) });
        rows.extend(more.lines().map(|text| row(depth + usize::from(opens_block), text.into())));
        if has_braces {
            rows.extend((depth_below..depth).rev().map(|depth| Row::without_line(depth, "}")));
        }
    }
    rows
}

/// The line's number from 1, among those that can run. `else` and a missing line cannot.
pub fn number_of<E>(lines: &[CodeLine<E>], index: usize) -> Option<usize> {
    let can_run = |line: &&CodeLine<E>| !line.is_else() && line.flaw != Some(Flaw::Missing);
    can_run(&&lines[index]).then(|| lines[..=index].iter().filter(can_run).count())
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
