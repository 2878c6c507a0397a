//! A row of column numbers above a grid or a matrix.

use super::prose;
use super::source::{ReadError, Source};
use super::spacing::is_padding;

/// `0,1,2,3` above a table could be read as a row, or as its ends, and either would be wrong.
pub fn refuse(source: &Source<'_>, text: &str) -> Result<(), ReadError> {
    let lines: Vec<&str> = prose::sample(text).take(6).collect();
    let is_ruler = |two: &&[&str]| {
        let [ruler, row] = [two[0], two[1]].map(|line| line.replace(is_padding, ""));
        let counts_from = |first: u32| {
            (first..)
                .flat_map(|number| number.to_string().into_bytes())
                .zip(ruler.bytes())
                .all(|(a, b)| a == b)
        };
        let is_as_wide = (ruler.len().min(10)..=ruler.len() + 1).contains(&row.chars().count());
        ruler.len() >= 3 && is_as_wide && (counts_from(0) || counts_from(1))
    };
    let message = "these look like column numbers; delete them and any row numbers, \
                   or load with format= to keep them";
    match lines.windows(2).find(is_ruler) {
        Some(two) => Err(source.error(two[0].trim(), message)),
        None => Ok(()),
    }
}
