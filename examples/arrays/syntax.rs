//! The language. Each name is an array of floats, and an expression is worked out at each position.
//!
//! ```text
//! sum     = product { ("+" | "-") product }
//! product = factor { ("*" | "/") factor }
//! factor  = NUMBER | NAME [ "[" ["-"] NUMBER "]" ] | NAME "(" sum { "," sum } ")" | "(" sum ")" | "-" factor
//! ```
//!
//! `a[-1]` is the element before the present one, or 0 where there is none.

use coddle::build::{Binary, Unary};

/// The most tokens, which also bounds the depth of the tree.
const MAX_TOKENS: usize = 500;

#[derive(Debug)]
pub enum Expression {
    Number(f32),
    /// An array, by its position among the names, and an offset.
    Element(usize, i32),
    Unary(Unary, Box<Expression>),
    Binary(Binary, Box<[Expression; 2]>),
}

type Parsed = Result<Expression, String>;

struct Parser<'t> {
    tokens: &'t [&'t str],
    names: &'t [&'t str],
}

pub fn parse(text: &str, names: &[&str]) -> Parsed {
    let spaced = "+-*/()[],".chars().fold(text.to_owned(), |text, mark| text.replace(mark, &format!(" {mark} ")));
    let tokens: Vec<&str> = spaced.split_whitespace().collect();
    if tokens.len() > MAX_TOKENS {
        return Err(format!("there are more than {MAX_TOKENS} tokens"));
    }
    let mut parser = Parser { tokens: &tokens, names };
    let expression = parser.sum()?;
    parser.tokens.first().map_or(Ok(expression), |extra| Err(format!("`{extra}` is left over")))
}

impl<'t> Parser<'t> {
    fn next(&mut self) -> Result<&'t str, String> {
        self.tokens.split_off_first().copied().ok_or("the expression ends too soon".into())
    }

    fn take(&mut self, token: &str) -> bool {
        self.tokens.first() == Some(&token) && self.next().is_ok()
    }

    fn expect(&mut self, token: &str) -> Result<(), String> {
        if self.take(token) { Ok(()) } else { Err(format!("expected `{token}`")) }
    }

    fn chain(&mut self, operations: [(&str, Binary); 2], operand: fn(&mut Self) -> Parsed) -> Parsed {
        let mut left = operand(self)?;
        while let Some(&(_, operation)) = operations.iter().find(|(token, _)| self.take(token)) {
            left = Expression::Binary(operation, Box::new([left, operand(self)?]));
        }
        Ok(left)
    }

    fn sum(&mut self) -> Parsed {
        self.chain([("+", Binary::Add), ("-", Binary::Subtract)], Self::product)
    }

    fn product(&mut self) -> Parsed {
        self.chain([("*", Binary::Multiply), ("/", Binary::Divide)], Self::factor)
    }

    fn factor(&mut self) -> Parsed {
        match self.next()? {
            "-" => Ok(Expression::Unary(Unary::Negate, Box::new(self.factor()?))),
            "(" => self.sum().and_then(|inner| self.expect(")").map(|()| inner)),
            name if self.take("(") => self.call(name).and_then(|call| self.expect(")").map(|()| call)),
            word => match self.names.iter().position(|name| *name == word) {
                Some(array) => Ok(Expression::Element(array, self.offset()?)),
                None => word.parse().map(Expression::Number).map_err(|_| format!("`{word}` is no array or number")),
            },
        }
    }

    fn call(&mut self, name: &str) -> Parsed {
        let first = self.sum()?;
        Ok(match (name, self.take(",")) {
            ("sqrt", false) => Expression::Unary(Unary::SquareRoot, Box::new(first)),
            ("abs", false) => Expression::Unary(Unary::Absolute, Box::new(first)),
            ("min", true) => Expression::Binary(Binary::Minimum, Box::new([first, self.sum()?])),
            ("max", true) => Expression::Binary(Binary::Maximum, Box::new([first, self.sum()?])),
            _ => return Err("the functions are sqrt(a), abs(a), min(a, b) and max(a, b)".into()),
        })
    }

    fn offset(&mut self) -> Result<i32, String> {
        if !self.take("[") {
            return Ok(0);
        }
        let sign = if self.take("-") { -1 } else { 1 };
        let distance: u16 = self.next()?.parse().map_err(|error| format!("a bad offset: {error}"))?;
        self.expect("]").map(|()| sign * i32::from(distance))
    }
}
