/// The short wait after a pause, in which players find their tanks and their keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CountIn {
    ticks_left: u8,
}

impl CountIn {
    const TICKS_A_NUMBER: u8 = 22;
    pub const TICKS: u8 = 3 * Self::TICKS_A_NUMBER;
    pub const START: Self = Self { ticks_left: Self::TICKS };

    /// Says whether the match must wait for this tick.
    pub fn tick(&mut self) -> bool {
        let is_waiting = self.ticks_left > 0;
        self.ticks_left = self.ticks_left.saturating_sub(1);
        is_waiting
    }

    /// 3, 2 or 1, until it is over.
    pub fn number(self) -> Option<u8> {
        (self.ticks_left > 0).then(|| self.ticks_left.div_ceil(Self::TICKS_A_NUMBER))
    }
}
