//! A picture's own tones: where dark ends and light begins, and which colours are markers.

use crate::fraction::Fraction;

/// A pixel is coloured if its red, green and blue differ by this much. Less may be a tint of grey.
const VIVID: u8 = 96;
/// Yellow has about as much red as green. With a greater difference it is red or green.
const MOST_RED_GREEN_DIFFERENCE: u8 = VIVID / 2;
/// Tones closer together than this look the same, and count as one.
const LEAST_CONTRAST: usize = 24;
/// Half way from black to white. A darker colour is as likely to be a wall as a marker.
const MIDDLE_LIGHTNESS: u8 = 128;
/// How bright red, green and blue look to the eye, in 256ths (the weights of ITU-R BT.601).
const BRIGHTNESS_WEIGHTS: [u32; 3] = [77, 150, 29];
/// A colour with less than this part of the commonest colour's pixels is too rare to be wall or
/// floor.
const RARE_COLOUR: Fraction = Fraction(1, 4);
/// A marker spans less than one in this many parts of the picture. A drawn path spans more.
const MARKERS_ACROSS: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hue {
    Grey,
    Red,
    Green,
    Blue,
    Yellow,
}

impl Hue {
    const ALL: [Self; 5] = [Self::Grey, Self::Red, Self::Green, Self::Blue, Self::Yellow];

    pub const fn name(self) -> &'static str {
        ["grey", "red", "green", "blue", "yellow"][self as usize]
    }
}

/// A pixel as it looks on white paper.
#[derive(Clone, Copy)]
pub struct Tone {
    pub hue: Hue,
    lightness: u8,
}

impl Tone {
    #[inline(always)]
    pub fn of(pixel: &[u8]) -> Self {
        let on_white = |channel: u8, alpha: u8| {
            255 - (u32::from(255 - channel) * u32::from(alpha) / 255) as u8
        };
        match *pixel {
            [grey] => Self { hue: Hue::Grey, lightness: grey },
            [grey, alpha] => Self { hue: Hue::Grey, lightness: on_white(grey, alpha) },
            [red, green, blue] => Self::of_colour([red, green, blue]),
            [red, green, blue, alpha] => {
                Self::of_colour([red, green, blue].map(|channel| on_white(channel, alpha)))
            }
            _ => Self { hue: Hue::Grey, lightness: u8::MAX },
        }
    }

    #[inline(always)]
    fn of_colour([red, green, blue]: [u8; 3]) -> Self {
        let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
        let hue = if most - least < VIVID || most < MIDDLE_LIGHTNESS {
            Hue::Grey
        } else if least == blue && red.abs_diff(green) < MOST_RED_GREEN_DIFFERENCE {
            Hue::Yellow
        } else if most == red {
            Hue::Red
        } else if most == green {
            Hue::Green
        } else {
            Hue::Blue
        };
        let [for_red, for_green, for_blue] = BRIGHTNESS_WEIGHTS;
        let sum =
            for_red * u32::from(red) + for_green * u32::from(green) + for_blue * u32::from(blue);
        Self { hue, lightness: (sum / 256) as u8 }
    }
}

/// The rule that sorts pixels into dark, light and markers.
#[derive(Clone, Copy)]
pub struct Split {
    /// The least lightness that counts as light.
    threshold: u8,
    /// For each hue, whether it is drawn on the floor, however dark it is.
    is_marker: [bool; 5],
}

impl Split {
    /// Right for black on white, which most pictures are.
    pub const USUAL: Self =
        Self { threshold: MIDDLE_LIGHTNESS, is_marker: [false, true, true, true, true] };

    pub const fn is_dark(self, tone: Tone) -> bool {
        tone.lightness < self.threshold
    }

    pub const fn is_marker(self, hue: Hue) -> bool {
        self.is_marker[hue as usize]
    }
}

/// How many pixels have each tone, and where the coloured ones lie.
pub struct Tones {
    counts: [[u64; 256]; 5],
    /// For each hue, the least and the greatest `(x, y)`.
    extents: [Option<[(u32, u32); 2]>; 5],
    longest_side: u32,
    large_patches: LargePatches,
}

/// What a colour is taken for, if it covers too much to be an end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LargePatches {
    DrawnPath,
    ByLightness,
}

impl Tones {
    pub const fn new([width, height]: [u32; 2], large_patches: LargePatches) -> Self {
        let longest_side = if width > height { width } else { height };
        Self { counts: [[0; 256]; 5], extents: [None; 5], longest_side, large_patches }
    }

    #[inline]
    pub fn add(&mut self, tone: Tone, [x, y]: [u32; 2]) {
        self.counts[tone.hue as usize][usize::from(tone.lightness)] += 1;
        if tone.hue != Hue::Grey {
            let [least, most] = self.extents[tone.hue as usize].get_or_insert([(x, y); 2]);
            (*least, *most) = ((least.0.min(x), least.1.min(y)), (most.0.max(x), most.1.max(y)));
        }
    }

    /// A colour is a marker unless it is needed as wall or floor: unless there is more of it than
    /// of the rarer of the two greys.
    pub fn split(&self) -> Split {
        let greys = &self.counts[Hue::Grey as usize];
        let rarer_grey = means(greys).map_or(0, |[dark, light]| {
            let (below, above) = greys.split_at((dark + light).div_ceil(2));
            below.iter().sum::<u64>().min(above.iter().sum())
        });
        let commonest = Hue::ALL[1..].iter().map(|&hue| self.count(hue)).max().unwrap_or(0);
        let is_marker = Hue::ALL.map(|hue| {
            let is_rare =
                self.count(hue) <= rarer_grey || Fraction(self.count(hue), commonest) < RARE_COLOUR;
            let may_be_one = self.large_patches == LargePatches::DrawnPath || self.is_small(hue);
            hue != Hue::Grey && is_rare && may_be_one
        });
        let threshold = means(&self.wall_or_floor(is_marker))
            .map_or(0, |[dark, light]| (dark + light).div_ceil(2));
        Split { threshold: threshold as u8, is_marker }
    }

    /// Whether the two rules sort these pixels in the same way.
    pub fn agree(&self, one: Split, other: Split) -> bool {
        let tones = Hue::ALL
            .into_iter()
            .flat_map(|hue| (0..=u8::MAX).map(move |lightness| Tone { hue, lightness }));
        let mut present =
            tones.filter(|tone| self.counts[tone.hue as usize][usize::from(tone.lightness)] > 0);
        let class =
            |split: Split, tone: Tone| (!split.is_marker(tone.hue)).then(|| split.is_dark(tone));
        present.all(|tone| class(one, tone) == class(other, tone))
    }

    /// How many pixels lie in the middle half between dark and light.
    pub fn unclear(&self) -> u64 {
        let wall_or_floor = self.wall_or_floor(self.split().is_marker);
        means(&wall_or_floor).map_or(0, |[dark, light]| {
            let quarter = (light - dark) / 4;
            wall_or_floor[dark + quarter..light - quarter].iter().sum()
        })
    }

    fn count(&self, hue: Hue) -> u64 {
        self.counts[hue as usize].iter().sum()
    }

    pub fn has_contrast(&self) -> bool {
        self.split().threshold > 0
    }

    fn pixels_of_markers(&self) -> impl Iterator<Item = u64> {
        let split = self.split();
        Hue::ALL.into_iter().filter(move |&hue| split.is_marker(hue)).map(|hue| self.count(hue))
    }

    pub fn has_markers(&self) -> bool {
        self.pixels_of_markers().any(|count| count > 0)
    }

    pub fn has_marker_of_one_pixel(&self) -> bool {
        self.pixels_of_markers().any(|count| count == 1)
    }

    /// A colour that is taken for a drawn path, though it is dark enough for a wall.
    pub fn dark_path(&self) -> Option<Hue> {
        let Split { threshold, is_marker } = self.split();
        let has_dark =
            |hue: Hue| self.counts[hue as usize][..threshold.into()].iter().any(|&count| count > 0);
        Hue::ALL
            .into_iter()
            .find(|&hue| is_marker[hue as usize] && !self.is_small(hue) && has_dark(hue))
    }

    fn is_small(&self, hue: Hue) -> bool {
        self.extents[hue as usize].is_none_or(|[least, most]| {
            (most.0 - least.0).max(most.1 - least.1) < self.longest_side.div_ceil(MARKERS_ACROSS)
        })
    }

    /// The counts by lightness of what is wall or floor.
    fn wall_or_floor(&self, is_marker: [bool; 5]) -> [u64; 256] {
        let hues = || self.counts.iter().zip(is_marker).filter(|&(_, is_marker)| !is_marker);
        std::array::from_fn(|lightness| hues().map(|(counts, _)| counts[lightness]).sum())
    }
}

/// The mean lightness of the dark pixels and of the light ones, where the two groups are
/// divided so that they differ most (Otsu's method). `None` if there is only one tone.
fn means(counts: &[u64; 256]) -> Option<[usize; 2]> {
    let weight_and_mean = |range: std::ops::Range<usize>| {
        let weight: u64 = counts[range.clone()].iter().sum();
        let total: u64 = range.map(|lightness| lightness as u64 * counts[lightness]).sum();
        Some((weight, total.checked_div(weight)? as usize))
    };
    let divisions = (1..256).filter_map(|at| weight_and_mean(0..at).zip(weight_and_mean(at..256)));
    let ((_, dark), (_, light)) = divisions.max_by_key(|&((darks, dark), (lights, light))| {
        u128::from(darks) * u128::from(lights) * ((light - dark) as u128).pow(2)
    })?;
    (light - dark >= LEAST_CONTRAST).then_some([dark, light])
}
