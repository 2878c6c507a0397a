//! Sorting an output's rooms and moves into streams, by the words that go with them.
//!
//! In `dequeue (1,2) enqueue (1,3) (2,2)` the first room joins one stream and
//! the others a second. Rooms with no words belong to the heading above them.

use std::borrow::Cow;
use std::collections::HashMap;

use super::conclusions::Conclusions;
use super::moves;
use super::tokens::{Pair, Scanner, Token};
use crate::maze::Direction;

/// What a stream's words say it is. The first that fits is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sense {
    Path,
    Dequeued,
    /// Rooms that are enqueued, or only looked at.
    Discovered,
    Visited,
    /// The ends, parents, and the queue's contents.
    Aside,
    Unknown,
}

const STEMS: [(Sense, &[&str]); 5] = [
    (Sense::Path, &["path", "route", "solution", "backtrack"]),
    (Sense::Dequeued, &["deq", "pop", "remov", "poll", "take", "took"]),
    (
        Sense::Discovered,
        &[
            "enq", "push", "add", "queued", "queueing", "discover", "neighb", "skip", "already",
            "wall", "block", "try", "mark",
        ],
    ),
    (Sense::Visited, &["visit", "explor", "curr", "process", "expand", "order", "travers"]),
    (
        Sense::Aside,
        &[
            "queue",
            "front",
            "stack",
            "from",
            "parent",
            "prev",
            "start",
            "entr",
            "exit",
            "goal",
            "end",
            "found",
            "size",
            "dim",
            "direction",
            "delta",
        ],
    ),
];

fn sense_of(words: &[&str]) -> Sense {
    let has_stem = |stem: &&str| {
        words.iter().any(|word| {
            word.get(..stem.len()).is_some_and(|start| start.eq_ignore_ascii_case(stem))
        })
    };
    STEMS
        .iter()
        .find(|(_, stems)| stems.iter().any(has_stem))
        .map_or(Sense::Unknown, |&(sense, _)| sense)
}

#[derive(Debug)]
pub struct Stream {
    pub sense: Sense,
    pub is_labelled: bool,
    /// Whether it was printed in braces, as sets are.
    pub is_braced: bool,
    pub pairs: Vec<Pair>,
    /// Where in `pairs` each line begins.
    line_starts: Vec<usize>,
    last_line: usize,
}

impl Stream {
    fn push(&mut self, pair: Pair, line: usize, before: &[Token<'_>]) {
        self.is_braced |= self.pairs.is_empty() && before.last() == Some(&Token::Mark(b'{'));
        if std::mem::replace(&mut self.last_line, line) != line || self.pairs.is_empty() {
            self.line_starts.push(self.pairs.len());
        }
        self.pairs.push(pair);
    }

    /// Keeps what matters of a table that lists the queue after each dequeued room,
    /// and of a path that is printed more than once.
    fn tidy(&mut self) {
        let ends = self.line_starts.iter().skip(1).copied().chain([self.pairs.len()]);
        let lines = self.line_starts.iter().zip(ends).map(|(&start, end)| &self.pairs[start..end]);
        let sample: Vec<&[Pair]> = lines.clone().take(40).collect();
        let was_listed = |index: &usize| {
            sample[..*index].iter().any(|line| line[1..].contains(&sample[*index][0]))
        };
        if self.sense == Sense::Path {
            let restart = lines.filter(|line| line.len() > 2 && line[0] == self.pairs[0]).last();
            let start = restart.and_then(|line| self.pairs.element_offset(&line[0]));
            self.pairs.drain(..start.unwrap_or(0));
        } else if (1..sample.len()).filter(was_listed).count() * 2 >= sample.len() {
            self.pairs = lines.map(|line| line[0]).collect();
        }
    }
}

/// A run of moves.
pub struct PrintedMoves {
    pub moves: Vec<Direction>,
    /// Whether its words call it a path.
    pub is_called_path: bool,
}

#[derive(Default)]
pub struct Printout<'a> {
    pub streams: Vec<Stream>,
    pub walks: Vec<PrintedMoves>,
    pub conclusions: Conclusions,
    stream_for: HashMap<Vec<&'a str>, usize>,
    /// The label looked up last, which is nearly always the next one too.
    recent: Option<(Vec<&'a str>, usize)>,
    heading: Vec<&'a str>,
    is_walking: bool,
}

impl<'a> Printout<'a> {
    pub fn read(lines: &[&'a str]) -> Self {
        let mut scanner = Scanner::default();
        let has_rooms = lines.iter().any(|line| scanner.scan(line).iter().any(Token::is_room));
        let (mut printout, mut label) = (Self::default(), Vec::new());
        for (number, line) in lines.iter().enumerate() {
            let tokens = scanner.scan(line);
            // `3 0` counts as a room only in an output that has no other kind.
            let loose = (!has_rooms).then(|| loose_room(line, tokens)).flatten();
            printout.read_line(number, line, loose.as_deref().unwrap_or(tokens), &mut label);
        }
        printout.streams.iter_mut().for_each(Stream::tidy);
        printout
    }

    fn read_line(
        &mut self,
        number: usize,
        line: &str,
        tokens: &[Token<'a>],
        label: &mut Vec<&'a str>,
    ) {
        let tokens = &*without_preamble(tokens);
        if !tokens.iter().any(Token::is_room) {
            return self.read_words(line, tokens);
        }
        self.conclusions.carry_on();
        let mut stream = None;
        let mut pieces = tokens.split_inclusive(Token::is_room).peekable();
        while let Some(piece @ [before @ .., Token::Room(pair)]) = pieces.next() {
            label.clear();
            label.extend(label_words(piece));
            if stream.is_none() {
                self.complete_first_label(
                    label,
                    before,
                    pieces.peek().copied().unwrap_or_default(),
                );
            }
            let index =
                stream.filter(|_| label.is_empty()).unwrap_or_else(|| self.stream_labelled(label));
            self.streams[index].push(*pair, number, before);
            stream = Some(index);
        }
        let Some(stream) = stream.map(|index| &self.streams[index]) else { return };
        if let (Sense::Path, Some((label, _))) = (stream.sense, &self.recent) {
            // A long path may run on over lines that have no words.
            self.heading.clone_from(label);
        }
        if matches!(stream.sense, Sense::Path | Sense::Aside) && stream.line_starts.len() == 1 {
            self.conclusions.read(tokens);
        }
    }

    /// A line's first room may take its label from a `+`, from the words after it, or from the heading.
    fn complete_first_label(
        &self,
        label: &mut Vec<&'a str>,
        before: &[Token<'a>],
        after: &[Token<'a>],
    ) {
        label.extend((before.first() == Some(&Token::Mark(b'+'))).then_some("added"));
        if label.is_empty() && !after.iter().any(Token::is_room) {
            label.extend(label_words(after));
        }
        if label.is_empty()
            || sense_of(&self.heading) == Sense::Path && sense_of(label) == Sense::Unknown
        {
            label.clone_from(&self.heading);
        }
    }

    fn stream_labelled(&mut self, label: &[&'a str]) -> usize {
        if let Some((_, index)) = self.recent.as_ref().filter(|(recent, _)| recent == label) {
            return *index;
        }
        let index = self.stream_for.get(label).copied().unwrap_or_else(|| {
            let (sense, is_labelled) = (sense_of(label), !label.is_empty());
            self.streams.push(Stream {
                sense,
                is_labelled,
                is_braced: false,
                pairs: Vec::new(),
                line_starts: Vec::new(),
                last_line: 0,
            });
            self.stream_for.insert(label.to_vec(), self.streams.len() - 1);
            self.streams.len() - 1
        });
        self.recent = Some((label.to_vec(), index));
        index
    }

    /// A line without rooms: moves, a heading, or a conclusion.
    fn read_words(&mut self, line: &str, tokens: &[Token<'a>]) {
        let words: Vec<&str> = tokens.iter().filter_map(Token::word).collect();
        let (lead, moves) = moves::on_line(line, tokens, &words);
        let is_called_path = sense_of(lead) == Sense::Path
            || lead.is_empty() && sense_of(&self.heading) == Sense::Path;
        let is_move_word = |word: &&str| {
            ["move", "moves", "go", "step", "steps", "actions", "directions"]
                .iter()
                .any(|known| known.eq_ignore_ascii_case(word))
        };
        let has_moves = !moves.is_empty() && (is_called_path || lead.iter().all(is_move_word));
        match self.walks.last_mut().filter(|_| self.is_walking && sense_of(lead) != Sense::Path) {
            Some(walk) if has_moves => walk.moves.extend(moves),
            _ if has_moves => self.walks.push(PrintedMoves { moves, is_called_path }),
            _ => {}
        }
        self.is_walking = has_moves;
        self.conclusions.read(tokens);

        if !has_moves {
            self.read_heading(line, tokens, words);
        }
    }

    fn read_heading(&mut self, line: &str, tokens: &[Token<'a>], words: Vec<&'a str>) {
        let has_colon = line.trim_end().ends_with(':');
        let is_firm = has_colon || words.len() == 1 || line.contains([',', '|']);
        // "10 rooms visited" and "level 2:" interrupt a list, and do not end it.
        let is_progress = tokens.iter().any(|token| matches!(token, Token::Number(_)));
        self.heading = match sense_of(&words) {
            Sense::Path if is_firm => words,
            // "Looking for a path..." starts a section, but promises nothing about it.
            Sense::Path => vec!["then"],
            Sense::Dequeued | Sense::Visited if has_colon || is_firm && !is_progress => words,
            _ if has_colon && !is_progress => words,
            _ => return,
        };
    }
}

/// The words that tell one stream from another. Directions and joining words vary within one.
fn label_words<'a>(tokens: &[Token<'a>]) -> impl Iterator<Item = &'a str> {
    let is_joining = |word: &str| {
        ["to", "then", "and", "k", "none", "null"]
            .iter()
            .any(|known| known.eq_ignore_ascii_case(word))
    };
    tokens
        .iter()
        .filter_map(Token::word)
        .filter(move |word| !is_joining(word) && moves::direction(word).is_none())
}

/// Drops the two ends from `Path from (3,0) to (1,4): ...`.
fn without_preamble<'t, 'a>(tokens: &'t [Token<'a>]) -> Cow<'t, [Token<'a>]> {
    let is_ends = |four: &[Token<'_>]| {
        matches!(four, [Token::Word("from"), Token::Room(_), Token::Word("to"), Token::Room(_)])
    };
    let is_about_path = |at: &usize| {
        sense_of(&tokens[..*at].iter().filter_map(Token::word).collect::<Vec<_>>()) == Sense::Path
    };
    match tokens.windows(4).position(is_ends).filter(is_about_path) {
        Some(at) => [&tokens[..at], &tokens[at + 4..]].concat().into(),
        None => tokens.into(),
    }
}

fn loose_room<'a>(line: &str, tokens: &[Token<'a>]) -> Option<Vec<Token<'a>>> {
    let [lead @ .., Token::Number(a), Token::Number(b)] = tokens else { return None };
    let is_alone = !matches!(lead.last(), Some(Token::Number(_))) && !line.contains('#');
    is_alone.then(|| [lead, &[Token::Room((*a, *b))]].concat())
}
