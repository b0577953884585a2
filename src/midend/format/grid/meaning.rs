//! What the signs of a grid mean, going by its numbers.

use super::TextGrid;
use super::token::Token;
use crate::engine::rules::{Cell, Edges, Grid, Minefield, Tile};
use crate::engine::sorting::SharedSort;
use crate::midend::format::error::playable;
use crate::midend::format::interpretation::{Interpretation, Meaning};
use crate::midend::format::{FormatError, Opened, as_board, position, text};
use crate::midend::message::Message;

/// The signs that are covered cells unless the numbers say otherwise. Under a header, so is any other letter.
const USUAL: [&str; 11] =
    [".", "-", "?", "？", "H", "h", "⬜", "⬛", ":white_large_square:", ":black_large_square:", "10"];

impl TextGrid {
    fn is_usual(&self, sign: usize) -> bool {
        USUAL.contains(&&*self.signs[sign].0) || (self.header.is_some() && self.signs[sign].0.len() == 1)
    }

    fn has(&self, wanted: impl Fn(Token) -> bool) -> bool {
        self.tokens.values().iter().any(|&token| wanted(token))
    }

    fn interpreted(&self, opened: Opened, meaning: impl Fn(usize) -> Meaning) -> Interpretation {
        let is_news = |&sign: &usize| !self.is_usual(sign) || meaning(sign) != Meaning::Covered;
        let named = |sign: usize| (text::quoted(&self.signs[sign].0), self.signs[sign].1, meaning(sign));
        Interpretation { opened, signs: (0..self.signs.len()).filter(is_news).map(named).collect() }
    }

    /// The grid as a board, if every number counts the mines around it. `None` if it is not meant as one.
    pub(super) fn board(&self) -> Option<Result<Interpretation, FormatError>> {
        let has_numbers = self.has(|token| matches!(token, Token::Number(_)));
        let with_mine = |mine: Token| {
            let field = Minefield::from_fn(self.tokens.size(), |cell| self.tokens[cell] == mine);
            for (cell, token) in self.tokens.iter().filter(|_| has_numbers) {
                let number = if let Token::Number(number) = token { number } else { 0 };
                if let Some(mines) = field.number(cell).filter(|&mines| mines != number) {
                    let fault =
                        Message::FaultWrongNumber { place: cell.x + 1, number: number.into(), mines: mines.into() };
                    return Err(FormatError::line(self.lines[cell.y], fault));
                }
            }
            if let Some(said) = self.header.and_then(|header| header.total).filter(|&said| said != field.mines()) {
                return Err(Message::FaultMinesDiffer { mines: field.mines(), said }.into());
            }
            let other = if has_numbers { Meaning::Zero } else { Meaning::Covered };
            let meaning = |sign| if Token::Sign(sign) == mine { Meaning::Mine } else { other };
            Ok(self.interpreted(as_board(playable(field)?), meaning))
        };
        let unusual = || (0..self.signs.len()).filter(|&sign| !self.is_usual(sign));
        if self.has(|token| token == Token::Flag) || (!has_numbers && unusual().next().is_some()) {
            return None;
        }
        if !self.has(|token| token == Token::Mine) {
            return unusual().map(|sign| with_mine(Token::Sign(sign))).find(Result::is_ok);
        }
        // Spoilers are there to be played, so a fault in them must not turn them into a position that shows the mines.
        let is_sure = self.has_spoilers || self.signs.is_empty() || !has_numbers;
        Some(with_mine(Token::Mine)).filter(|board| board.is_ok() || is_sure)
    }

    /// The best readings as a position, of which there are several only if nothing tells them apart.
    pub(super) fn positions(&self) -> Result<Vec<Interpretation>, FormatError> {
        let (signs, has_zero) = (self.signs.len(), self.has(|token| token == Token::Number(0)));
        // Unusual signs are believed only where the numbers bear them out.
        let is_credible =
            self.lines.len() > 1 && self.has(|token| matches!(token, Token::Number(_))) && self.obeys_rules(None);
        if !is_credible && let Some(sign) = (0..signs).find(|&sign| !self.is_usual(sign)) {
            let (text, Cell { x, y }) = &self.signs[sign];
            return Err(FormatError::line(
                self.lines[*y],
                Message::FaultToken { place: x + 1, text: text::quoted(text) },
            ));
        }
        // Two signs seldom mean the same, and failing that the usual meanings hold.
        let oddness = |zero: &Option<usize>| match *zero {
            None => (signs.saturating_sub(1), false),
            Some(sign) => (signs.saturating_sub(2) + usize::from(has_zero), self.is_usual(sign)),
        };
        let mut zeros: Vec<_> =
            [None].into_iter().chain((0..signs).filter(|&sign| self.obeys_rules(Some(sign))).map(Some)).collect();
        zeros.order_by_key(oddness);
        zeros.iter().filter(|zero| oddness(zero) == oddness(&zeros[0])).map(|&zero| self.position(zero)).collect()
    }

    /// Whether each number has room for its mines, and the sign that is taken for `zero` touches only open cells.
    fn obeys_rules(&self, zero: Option<usize>) -> bool {
        let is_closed = |token| !matches!(token, Token::Number(_)) && Some(token) != zero.map(Token::Sign);
        let goes_on =
            |cell| self.header.is_some_and(|header| header.beyond.iter().any(|edge| edge.has(cell, header.size)));
        self.tokens.iter().all(|(cell, token)| match token {
            Token::Number(number) => goes_on(cell) || self.count_around(cell, &is_closed) >= number.into(),
            _ => is_closed(token) || self.count_around(cell, &is_closed) == 0,
        })
    }

    fn count_around(&self, cell: Cell, is_counted: &dyn Fn(Token) -> bool) -> usize {
        self.tokens.size().neighbours(cell).filter(|&near| is_counted(self.tokens[near])).count()
    }

    /// Of two unusual signs that are no 0, the rarer is a flag if the numbers allow that and the grid has no other.
    fn flag_beside(&self, zero: Option<usize>) -> Option<usize> {
        let closed = (0..self.signs.len()).filter(|&sign| Some(sign) != zero);
        let cells = |sign| self.tokens.values().iter().filter(|&&token| token == Token::Sign(sign)).count();
        let rarest = closed
            .clone()
            .min_by_key(|&sign| cells(sign))
            .filter(|&sign| !self.is_usual(sign) && closed.count() > 1)?;
        let fits = |(cell, token)| !matches!(token, Token::Number(number) if self.count_around(cell, &|near| near == Token::Sign(rarest)) > number.into());
        (!self.has(|token| token == Token::Flag) && self.tokens.iter().all(fits)).then_some(rarest)
    }

    /// Any mines that it shows become covered cells. Under a header, `O` is a flag, as `.mine` has it.
    fn position(&self, zero: Option<usize>) -> Result<Interpretation, FormatError> {
        let flag = self.flag_beside(zero);
        let meaning = |sign: usize| match self.header {
            _ if Some(sign) == zero => Meaning::Zero,
            Some(_) if self.signs[sign].0.eq_ignore_ascii_case("o") => Meaning::Flag,
            _ if Some(sign) == flag => Meaning::Flag,
            _ => Meaning::Covered,
        };
        let tiles = Grid::from_fn(self.tokens.size(), |cell| match self.tokens[cell] {
            Token::Number(number) => Tile::Open(number),
            Token::Flag => Tile::Flagged,
            Token::Mine => Tile::Covered,
            Token::Sign(sign) => meaning(sign).tile(),
        });
        let (total, beyond) = self.header.map_or((self.total, Edges::NONE), |header| (header.total, header.beyond));
        Ok(self.interpreted(Opened::Position(position::checked(tiles, total, beyond)?), meaning))
    }
}
