//! The corners that a cell sees, in the form that the labels need.
//!
//! Looking around and sorting would be half the work of a query. So on a map that is not large, it is
//! done beforehand for every cell.

use super::corners::{Corners, Link};
use super::labels::Labels;
use crate::puzzle::grid::{Map, Point};

/// With more open cells than this, that would take well over a tenth of a second.
const MAX_STORED: usize = 1 << 17;

/// Corners, by their places.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    pub all: &'a [u32],
    /// The first of those, in rising order: the ones from which a path can go on to another corner.
    pub leading_on: &'a [u32],
    /// A bit for each 64th of the places that has one of them.
    pub summary: u64,
}

/// Where a sight is, in a list of places.
#[derive(Clone, Copy, Default)]
struct Span {
    start: u32,
    all: u16,
    leading_on: u16,
    summary: u64,
}

impl Span {
    #[inline]
    fn within(self, places: &[u32]) -> Sight<'_> {
        let all = &places[self.start as usize..][..self.all.into()];
        Sight { all, leading_on: &all[..self.leading_on.into()], summary: self.summary }
    }
}

/// The space that looking around works in.
#[derive(Default)]
pub struct SightBuffers {
    links: Vec<Link>,
    places: Vec<u32>,
}

pub struct Sights {
    /// For each corner, a bit for each heading after which a path can go on to another corner.
    leads_on: Vec<u16>,
    /// For each cell, or else empty.
    spans: Vec<Span>,
    places: Vec<u32>,
}

impl Sights {
    /// None is stored yet.
    pub fn new(corners: &Corners) -> Self {
        let mut links: Vec<Link> = Vec::new();
        let leads_on = |corner: u32| {
            corners.look_around(corners.point(corner), &mut links);
            let exits = links.iter().fold(0, |exits, link| exits | 1 << link.heading);
            let bit =
                |heading: u8| u16::from(corners.onward(corner, heading) & exits != 0) << heading;
            (0..16).map(bit).sum::<u16>()
        };
        let leads_on = (0..corners.count() as u32).map(leads_on).collect();
        Self { leads_on, spans: Vec::new(), places: Vec::new() }
    }

    /// Stores every cell's, if that is worth it and they take at most `max_bytes`. Returns the bytes
    /// that it needed, or `None` if those are over `bytes_left`.
    pub fn store(
        &mut self,
        map: &Map,
        corners: &Corners,
        labels: &Labels,
        max_bytes: u64,
        bytes_left: u64,
    ) -> Option<u64> {
        let cells = map.size().rows * map.size().cols;
        // A list may have twice the space that it needs.
        let bytes = |places: usize| (cells * size_of::<Span>() + 8 * places) as u64;
        if map.open_count() > MAX_STORED || bytes(0) > max_bytes {
            return Some(0);
        }
        let mut spans = (bytes(0) <= bytes_left).then(|| vec![Span::default(); cells])?;
        let mut all = SightBuffers::default();
        for cell in map.open_cells() {
            spans[map.index(cell)] = self.add(corners, labels, cell, &mut all);
            if bytes(all.places.len()) > bytes_left {
                return (bytes_left == max_bytes).then_some(max_bytes);
            }
        }
        all.places.shrink_to_fit();
        (self.spans, self.places) = (spans, all.places);
        Some(bytes(self.places.len()))
    }

    #[inline]
    pub fn of<'a>(
        &'a self,
        corners: &Corners,
        labels: &Labels,
        cell: Point,
        scratch: &'a mut SightBuffers,
    ) -> Sight<'a> {
        if let Some(span) = self.spans.get(corners.index(cell)) {
            return span.within(&self.places);
        }
        scratch.places.clear();
        self.add(corners, labels, cell, scratch).within(&scratch.places)
    }

    fn add(
        &self,
        corners: &Corners,
        labels: &Labels,
        cell: Point,
        SightBuffers { links, places }: &mut SightBuffers,
    ) -> Span {
        corners.look_around(cell, links);
        let start = places.len();
        places.resize(start + links.len(), 0);
        let (own, mut summary): (&mut [u32], u64) = (&mut places[start..], 0);
        let (mut front, mut back) = (0, own.len());
        let shift = (labels.places.len() / 64).next_power_of_two().ilog2();
        // With no branch, since which lead on cannot be predicted.
        for link in &*links {
            let place = labels.places[link.corner as usize];
            let leads_on = usize::from(self.leads_on[link.corner as usize] >> link.heading & 1);
            (own[front], own[back - 1]) = (place, place);
            (front, back) = (front + leads_on, back + leads_on - 1);
            summary |= 1 << ((place >> shift) % 64);
        }
        own[..front].sort_unstable();
        Span { start: start as u32, all: own.len() as u16, leading_on: front as u16, summary }
    }
}
