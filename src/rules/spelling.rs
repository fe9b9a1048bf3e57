//! An instruction's text, with `<name>` standing for a result or an operand.

use super::Variable;

#[derive(Clone, Debug)]
pub enum Piece {
    Text(Box<str>),
    Result(usize),
    Operand(usize),
}

/// The first word, or in an assignment such as `<d> += mpyi(<a>,<b>)` the first after the operator.
pub fn mnemonic(text: &str) -> &str {
    let mut words = text.split(' ');
    let word =
        if text.starts_with("<d> ") { words.nth(2).and_then(|call| call.split('(').next()) } else { words.next() };
    word.unwrap_or_default()
}

/// The pieces, or the name that stands for nothing.
pub fn split<'a>(text: &'a str, results: &[Box<str>], operands: &[Variable]) -> Result<Vec<Piece>, &'a str> {
    let mut pieces = Vec::with_capacity(2 * (results.len() + operands.len()) + 1);
    let mut taken = 0;
    for (start, _) in text.bytes().enumerate().filter(|&(_, byte)| byte == b'<') {
        let rest = &text[start + 1..];
        let (name, after) = rest.split_at(rest.bytes().take_while(u8::is_ascii_alphanumeric).count());
        if name.is_empty() || !after.starts_with('>') {
            continue;
        }
        let result = results.iter().position(|result| **result == *name).map(Piece::Result);
        let operand = || operands.iter().position(|operand| *operand.name == *name).map(Piece::Operand);
        pieces.extend([Piece::Text(text[taken..start].into()), result.or_else(operand).ok_or(name)?]);
        taken = start + name.len() + 2;
    }
    pieces.push(Piece::Text(text[taken..].into()));
    Ok(pieces)
}
