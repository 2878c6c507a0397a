//! The words that programs use, in the languages that courses are most often taught in.
//!
//! Rooms and grids are read without them. Words only decide between equally good readings, and give
//! the meaning of remarks such as "no path" or "length 12".

use std::collections::HashMap;
use std::iter;
use std::sync::LazyLock;

use crate::maze::Direction;

/// Words with spaces between. A `*` stands for any ending. Chinese, Japanese and Korean
/// ones are found anywhere in a word.
#[derive(Clone, Copy)]
pub struct Vocabulary(&'static str);

pub const PATH: Vocabulary = Vocabulary(
    "path paths route solution soln way camino ruta soluci* caminho rota soluç* soluc* chemin weg \
     pfad lösung percorso cammino yol jalur đường ścieżk* droga путь пути маршрут* 路径 路徑 \
     路线 通路 有路 无路 解 経路 경로 길",
);
pub const EXIT: Vocabulary = Vocabulary(
    "exit goal target end destination finish out escape* solv* reach* possible salida meta saída \
     saida sortie ausgang ziel uscita выход* 出口 终点 到达 走出 搜索 ゴール 탐색 탈출 도착 출구 도달",
);
pub const NO: Vocabulary = Vocabulary(
    "no not cannot cant t false never none null fail* unable sin não nao sem pas aucun* kein* \
     nicht non nessun* geen niet yok bulunamad* nie brak tidak không нет не 没有 沒有 无 無 不 \
     未 失败 ない ません なし 없 못 불가 실패",
);
pub const IMPOSSIBLE: Vocabulary = Vocabulary(
    "unsolv* unreachable impossible imposible impossível impossivel trapped unmöglich \
     невозможно 无解",
);
pub const YES: Vocabulary = Vocabulary(
    "yes true found solved solvable reached reachable escaped exists success* sí si sim oui ja \
     encontr* trouvé* gefunden gevonden trovat* да найден* 找到 成功 可以 見つか 성공 찾았",
);
/// With one of these, a yes or a no is not the program's final answer.
pub const NOT_FINAL: Vocabulary = Vocabulary(
    "yet if whether searching looking checking dead shorter other another again continuing means when",
);
pub const PROMPT: Vocabulary = Vocabulary("enter input type give file*");
pub const LENGTH: Vocabulary = Vocabulary(
    "length len answer longitud largo comprimento longueur länge laenge lunghezza lengte \
     uzunlu* panjang długość длина 长度 長度 長さ 길이",
);
pub const SHORTEST: Vocabulary = Vocabulary(
    "shortest minim* min fewest optimal cheapest corto curto menor mínim* court kürzest* кратчайш* \
     минимальн* 最短 最少 最小 최단 최소",
);
pub const STEPS: Vocabulary = Vocabulary(
    "step* move* pasos passos movimientos étapes schritte* passi stappen adım \
     langkah bước krok* шаг* ход* 步 手数 이동 칸",
);
/// Beside one of these, "length" is the maze's.
pub const WIDTH: Vocabulary = Vocabulary("width wide ancho largura largeur breite");
pub const DISTANCE: Vocabulary = Vocabulary("dist* entfernung расстояние 距离 距離 거리");
pub const COST: Vocabulary = Vocabulary("cost costo coste custo coût kosten стоимость 代价 비용");
pub const MOVES: Vocabulary = Vocabulary("move moves");
/// Words that change nothing in what is said of a length.
pub const FILLERS: Vocabulary = Vocabulary(
    "the a an is was of in to it total number took takes taken after with needed required at final maze en de em es",
);
pub const INFINITY: Vocabulary = Vocabulary("inf infinity");
/// What is counted or timed beside a path, and is not its length.
pub const STATISTICS: Vocabulary = Vocabulary(
    "visit* explor* expan* search* dequeu* enqueu* queue frontier iter* time* ms s sec* max* \
     peak memory stack grid paths routes solutions очеред* 队列 큐 manhattan heuristic euclid* width height row* col* maze test case tiempo tempo zeit besucht* время \
     посещ* 时间 访问 방문 시간 탐색",
);

/// What the words beside a list suggest that it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hint {
    #[default]
    None,
    Dequeued,
    Enqueued,
    Visited,
    /// Where the search is, or where a walker on the path is.
    Current,
    Path,
    /// Programs call their order a path too, but never the shortest one.
    ShortestPath,
    Queue,
}

/// The first that fits is taken: "removed from the queue" is about a dequeue.
const HINTS: [(Hint, Vocabulary); 6] = [
    (Hint::Dequeued, Vocabulary("dequeu* deq pop* remov* poll* took desencol* 出队 出列")),
    (
        Hint::Enqueued,
        Vocabulary("enq* push* add* queued discover* neighb* encol* agreg* vecin* 入队 入列"),
    ),
    (Hint::Path, PATH),
    (Hint::Visited, Vocabulary("visit* explor* process* expan* order travers* besuch* 访问 방문")),
    (Hint::Current, Vocabulary("curr* now actual atual aktuell* 当前")),
    (Hint::Queue, Vocabulary("queue deque frontier fringe stack cola fila очередь 队列 큐")),
];

impl Hint {
    /// The hint of the last clause of `text` that has one. So a logger's prefix does not count.
    pub fn of(text: &str) -> Self {
        let of_clause = |clause: &str| {
            let words = Words::of(clause);
            let &(hint, _) = HINTS.iter().find(|(_, vocabulary)| words.has(*vocabulary))?;
            Some(if hint == Self::Path && words.has(SHORTEST) { Self::ShortestPath } else { hint })
        };
        text.rsplit([':', ']', ')', '|', ',']).find_map(of_clause).unwrap_or_default()
    }

    pub const fn is_path(self) -> bool {
        matches!(self, Self::Path | Self::ShortestPath)
    }

    pub fn or(self, other: Self) -> Self {
        if self == Self::None { other } else { self }
    }
}

/// The runs of letters in `text`. `pathLength` is two.
pub fn words(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    iter::from_fn(move || {
        text = &text[text.find(char::is_alphabetic)?..];
        let mut was_small = false;
        let is_past_it = |letter: char| {
            let was_small = std::mem::replace(&mut was_small, letter.is_lowercase());
            !letter.is_alphabetic() || was_small && letter.is_uppercase()
        };
        let (word, rest) = text.split_at(text.find(is_past_it).unwrap_or(text.len()));
        text = rest;
        Some(word)
    })
}

/// The words of a sentence, in small letters.
pub struct Words(Vec<String>);

impl Words {
    /// No sentence has more words, and no word has more bytes.
    const MOST: usize = 100;

    pub fn of(text: &str) -> Self {
        let words = words(text).filter(|word| word.len() <= Self::MOST);
        Self(words.take(Self::MOST).map(str::to_lowercase).collect())
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn has(&self, vocabulary: Vocabulary) -> bool {
        self.0.iter().any(|word| vocabulary.contains(word))
    }

    pub fn has_only(&self, vocabularies: &[Vocabulary]) -> bool {
        self.0.iter().all(|word| vocabularies.iter().any(|vocabulary| vocabulary.contains(word)))
    }
}

impl Vocabulary {
    fn contains(self, word: &str) -> bool {
        const FIRST_EAST_ASIAN: char = '\u{2E80}';
        let is_spelled = |known: &str| match known.strip_suffix('*') {
            Some(stem) => word.starts_with(stem),
            None if known.starts_with(|first| first >= FIRST_EAST_ASIAN) => word.contains(known),
            None => word == known,
        };
        self.0.split(' ').any(is_spelled)
    }
}

/// Each clockwise from north.
const MOVE_ALPHABETS: [&str; 9] =
    ["NESW", "URDL", "nesw", "urdl", "↑→↓←", "^>v<", "上右下左", "北东南西", "北東南西"];
const MOVE_NAMES: [&str; 4] = [
    "north up norte arriba cima nord haut oben norden вверх север 向上 위",
    "east right este derecha leste direita droite rechts osten вправо восток 向右 오른쪽",
    "south down sur abajo sul baixo sud bas unten süden вниз юг 向下 아래",
    "west left oeste izquierda esquerda ouest gauche links westen влево запад 向左 왼쪽",
];

static NAMED: LazyLock<HashMap<String, Direction>> = LazyLock::new(|| {
    let spellings = |name: &str| {
        let (initial, rest) = name.split_at(name.ceil_char_boundary(1));
        [name.to_owned(), name.to_uppercase(), initial.to_uppercase() + rest]
    };
    let names = MOVE_NAMES.into_iter().zip(Direction::ALL);
    names
        .flat_map(|(names, side)| names.split(' ').flat_map(spellings).zip(iter::repeat(side)))
        .collect()
});

/// The moves that `letters` spell, if they are all of one alphabet.
pub fn moves_spelled(letters: &str) -> Option<impl Iterator<Item = Direction>> {
    let is_used = |alphabet: &&str| letters.chars().all(|letter| alphabet.contains(letter));
    let alphabet = MOVE_ALPHABETS.into_iter().find(is_used)?;
    let side = |letter| alphabet.chars().position(|known| known == letter);
    Some(letters.chars().filter_map(side).map(|side| Direction::ALL[side]))
}

pub fn spells_moves(word: &str) -> bool {
    // A quick test comes first, because this is asked of every word in the output.
    let may_be_letters =
        word.bytes().all(|byte| !byte.is_ascii() || b"NESWURDLneswurdlv".contains(&byte));
    may_be_letters && moves_spelled(word).is_some() || NAMED.contains_key(word)
}

pub fn move_named(word: &str) -> Option<Direction> {
    NAMED.get(word).copied()
}
