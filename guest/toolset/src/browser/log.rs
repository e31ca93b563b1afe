//! A bounded buffer that counts what it drops, and knows what the model has read.

use std::collections::VecDeque;

const CAPACITY: usize = 1_000;

pub struct Log<T> {
    entries: VecDeque<T>,
    dropped: usize,
    /// How many entries, dropped ones included, the model has been given.
    read: usize,
}

impl<T> Default for Log<T> {
    fn default() -> Self {
        Self { entries: VecDeque::new(), dropped: 0, read: 0 }
    }
}

impl<T> Log<T> {
    pub fn push(&mut self, entry: T) {
        if self.entries.len() == CAPACITY {
            self.entries.pop_front();
            self.dropped += 1;
        }
        self.entries.push_back(entry);
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> {
        self.entries.iter()
    }

    pub fn iter_mut(&mut self) -> impl DoubleEndedIterator<Item = &mut T> {
        self.entries.iter_mut()
    }

    pub fn dropped(&self) -> usize {
        self.dropped
    }

    pub fn unread_mut(&mut self) -> impl DoubleEndedIterator<Item = &mut T> {
        self.entries.range_mut(self.read.saturating_sub(self.dropped)..)
    }

    /// The entries since the last read, and how many more were dropped unread.
    pub fn take_unread(&mut self) -> (impl Iterator<Item = &T>, usize) {
        let read = std::mem::replace(&mut self.read, self.dropped + self.entries.len());
        (self.entries.iter().skip(read.saturating_sub(self.dropped)), self.dropped.saturating_sub(read))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_log_says_how_much_it_dropped_unread() {
        let mut log = Log::default();
        log.push(0);
        assert_eq!(log.take_unread().0.count(), 1);
        (1..=CAPACITY + 5).for_each(|entry| log.push(entry));
        let (mut unread, dropped) = log.take_unread();
        assert_eq!((unread.next(), dropped), (Some(&6), 5));
    }
}
