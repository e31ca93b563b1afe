//! What a reply says about a write.

/// From the least to the most telling.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Says {
    #[default]
    Nothing,
    /// The work has begun and is not over.
    Working,
    /// It is a ticket for work that is still to be done, with the id by which later messages name it.
    Queued(Option<String>),
    /// It is the client's order to go to this address.
    GoTo(String),
    /// It has a flag or status for success.
    Success,
    /// It is the stored record.
    Stored,
    /// It tells of a failure, which may be the write's or only its record's.
    Doubt(String),
    /// Some calls of a batch failed.
    PartlyRefused(String),
    Refused(String),
}

impl Says {
    pub fn rank(&self) -> u8 {
        match self {
            Self::Nothing => 0,
            Self::Working => 1,
            Self::Queued(_) => 2,
            Self::GoTo(_) => 3,
            Self::Success => 4,
            Self::Stored => 5,
            Self::Doubt(_) => 6,
            Self::PartlyRefused(_) => 7,
            Self::Refused(_) => 8,
        }
    }

    /// The more telling of the two; of two alike, the first.
    pub fn or(self, other: Self) -> Self {
        if other.rank() > self.rank() { other } else { self }
    }

    pub fn reason(&self) -> Option<&str> {
        match self {
            Self::Doubt(reason) | Self::PartlyRefused(reason) | Self::Refused(reason) => Some(reason),
            _ => None,
        }
    }

    pub fn is_under_way(&self) -> bool {
        matches!(self, Self::Working | Self::Queued(_))
    }

    pub fn is_success(&self) -> bool {
        matches!(self, Self::Success | Self::Stored)
    }
}
