//! Grades for a gradebook: a spreadsheet, and Gradescope's results.

use std::io::{self, Write};

use serde_json::{Value, json};

use crate::grade::Verdict;
use crate::report::Text;
use crate::text::printable;

/// What a student got, or what one of a student's runs did.
pub struct Grade {
    pub name: String,
    /// `None` if there was nothing to judge, which is an error and no zero.
    pub verdict: Option<Verdict>,
    pub passed: usize,
    pub total: usize,
    pub cause: Option<&'static str>,
    pub advice: Option<String>,
    pub detail: String,
    /// The whole report.
    pub feedback: Text,
}

impl Grade {
    pub fn error(name: &str, message: &str) -> Self {
        let (name, detail) = (name.into(), message.into());
        let feedback = Text::new();
        Self {
            name,
            verdict: None,
            passed: 0,
            total: 0,
            cause: None,
            advice: None,
            detail,
            feedback,
        }
    }

    /// An unclear answer needs a person to look at it, so it has none.
    pub fn score(&self) -> Option<usize> {
        self.verdict.filter(|&verdict| verdict != Verdict::Unclear).map(|_| self.passed)
    }
}

pub fn write_csv(grades: &[Grade], file: &mut dyn Write) -> io::Result<()> {
    let mut table =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new());
    table.write_record(["name", "verdict", "score", "max_score", "cause", "advice", "detail"])?;
    for grade in grades {
        let number =
            |number: Option<usize>| number.map(|number| number.to_string()).unwrap_or_default();
        table.write_record([
            text_cell(&grade.name),
            grade.verdict.map_or("error", Verdict::name).into(),
            number(grade.score()),
            number(grade.verdict.map(|_| grade.total)),
            grade.cause.unwrap_or_default().into(),
            text_cell(grade.advice.as_deref().unwrap_or_default()),
            text_cell(&grade.detail),
        ])?;
    }
    let bytes = table.into_inner().map_err(|error| error.into_error())?;
    // Excel needs the byte order mark to read UTF-8, and some scripts trip over it.
    if !bytes.is_ascii() {
        file.write_all("\u{FEFF}".as_bytes())?;
    }
    file.write_all(&bytes)
}

/// An apostrophe keeps a spreadsheet from taking `=x` for a formula, or `007` for a number.
fn text_cell(text: &str) -> String {
    let text = printable(text);
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    let is_truth = ["true", "false"].iter().any(|word| text.eq_ignore_ascii_case(word));
    if is_formula || looks_like_a_number(&text) || is_truth {
        format!("'{text}")
    } else {
        text.into()
    }
}

/// As `1e5`, `3/4` and `Jan-5` do.
fn looks_like_a_number(text: &str) -> bool {
    const MONTHS: &str =
        "january february march april may june july august september october november december";
    let is_numeric = |symbol: &char| symbol.is_ascii_digit() || " .,:/-+%$()".contains(*symbol);
    let word: String = text.to_lowercase().chars().filter(|symbol| !is_numeric(symbol)).collect();
    let is_month = word.len() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(&word));
    text.contains(|symbol: char| symbol.is_ascii_digit())
        && (word.is_empty() || word == "e" || is_month)
}

/// What could not be judged is no test with a zero, and is told of at the top.
pub fn write_gradescope(
    grades: &[Grade],
    visibility: Option<&str>,
    file: &mut dyn Write,
) -> io::Result<()> {
    let (judged, errors): (Vec<&Grade>, Vec<&Grade>) =
        grades.iter().partition(|grade| grade.verdict.is_some());
    let tests: Vec<Value> = judged.iter().map(|grade| test(grade, visibility)).collect();
    let mut results = json!({ "tests": tests });
    if tests.is_empty() {
        results["score"] = 0.into();
    }
    let told = |grade: &&Grade| {
        format!(
            "{}\n{}",
            printable(&format!("{}: {}", grade.name, grade.detail)),
            plain(&grade.feedback)
        )
    };
    let mut notes: Vec<String> = errors.iter().map(told).collect();
    if grades.iter().any(|grade| grade.verdict == Some(Verdict::Unclear)) {
        notes.push(
            "An unclear output earns no points, but it may be correct. A person should read it."
                .into(),
        );
    }
    if !notes.is_empty() {
        results["output"] = notes.join("\n").trim_end().into();
        // Otherwise it is HTML, and Python's `<module>` is taken for a tag.
        results["output_format"] = "text".into();
    }
    writeln!(file, "{results:#}")
}

fn test(grade: &Grade, visibility: Option<&str>) -> Value {
    let mut test = json!({
        "name": printable(&grade.name),
        "score": grade.passed,
        "max_score": grade.total,
        "output": plain(&grade.feedback),
        "output_format": "text",
    });
    if let Some(visibility) = visibility {
        test["visibility"] = visibility.into();
    }
    test
}

fn plain(text: &Text) -> String {
    text.iter().map(|line| line.text().trim_end()).collect::<Vec<_>>().join("\n")
}
