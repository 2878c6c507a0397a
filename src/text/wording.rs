//! Numbers and lists as a sentence or a table writes them.

/// A sentence names no more things than this, and counts the rest.
pub const MOST_NAMED: usize = 8;

/// `1234567` as `1,234,567`.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// `1 step`, `2 steps`.
pub fn counted(number: impl TryInto<u64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(u64::MAX);
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// `a b c`, which suits rooms, since they have commas of their own.
pub fn spaced(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

/// `a, b or c`, where `or` is the `conjunction`.
pub fn listed(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {conjunction} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// `a, b and 3 more`, where `most` of the items are named.
pub fn first_few(items: impl IntoIterator<Item = impl ToString>, most: usize) -> String {
    let mut items = items.into_iter();
    let named: Vec<String> = items.by_ref().take(most).map(|item| item.to_string()).collect();
    let rest = Some(items.count() as u64).filter(|&rest| rest > 0);
    listed(named.into_iter().chain(rest.map(|rest| format!("{} more", grouped(rest)))), "and")
}

/// `| a | b |`, a row of a table in Markdown.
pub fn markdown_row(cells: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    cells.into_iter().fold("|".into(), |row, cell| row + " " + cell.as_ref() + " |")
}
