//! A card, and its groups.

/// One card: a single group for a yes/no card, or one group for each colour.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Card {
    /// Groups with no number in common.
    pub groups: Vec<Group>,
    /// For [`super::Rule::CorrectThenSum`], the marks that it carries, one to a bit.
    pub marks: u32,
    /// What it divides by, if its groups are the remainders. Then each group's key is shown first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) divisor: Option<u32>,
}

/// The numbers that get the same answer on a card.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Group {
    /// What this answer is worth to the performer; 0 on a card that only checks the others.
    pub key: u32,
    /// What it is worth instead, if its key is only the number by which it is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) worth: Option<i64>,
    /// The numbers, in rising order.
    pub members: Vec<u32>,
}

impl Card {
    /// A card on which each group has a colour and a shape of its own.
    pub fn new(groups: Vec<Group>) -> Self {
        Self { groups, marks: 0, divisor: None }
    }

    /// A card that gets a plain yes or no.
    pub(crate) fn yes_no(key: u32, members: impl IntoIterator<Item = u32>) -> Self {
        Self::new(vec![Group::new(key, members)])
    }

    /// The key of the first group, which stands for the card.
    pub(crate) fn key(&self) -> u32 {
        self.groups.first().map_or(0, |group| group.key)
    }

    pub(crate) fn count(&self) -> usize {
        self.groups.iter().map(|group| group.members.len()).sum()
    }

    /// Every number on the card in rising order, with the index of its group.
    pub(crate) fn entries(&self) -> Vec<(u32, usize)> {
        let groups = self.groups.iter().enumerate();
        let mut entries: Vec<_> = groups
            .flat_map(|(index, group)| group.members.iter().map(move |&number| (number, index)))
            .collect();
        entries.sort_unstable();
        entries
    }

    /// The index of the group that holds `number`.
    pub(crate) fn group_of(&self, number: u32) -> Option<usize> {
        self.groups.iter().position(|group| group.members.binary_search(&number).is_ok())
    }
}

impl Group {
    /// A group of these numbers, in any order.
    pub fn new(key: u32, members: impl IntoIterator<Item = u32>) -> Self {
        let mut members: Vec<u32> = members.into_iter().collect();
        members.sort_unstable();
        Self { key, worth: None, members }
    }

    pub(crate) fn worth(&self) -> i64 {
        self.worth.unwrap_or(self.key.into())
    }

    /// Its worth, whether that is added or taken away.
    pub(crate) fn size(&self) -> u32 {
        self.worth().unsigned_abs() as u32
    }
}
