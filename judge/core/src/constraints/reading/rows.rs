//! Lines that tie the rows of a list together: a symmetric matrix, an adjacency list, or a triangle.

use super::names::Names;
use super::tokens::Token;
use crate::constraints::expression::{Expression, Operator, Relation};
use crate::constraints::fact::Fact;
use crate::constraints::place::{Place, Quantity, number_value};

pub fn read(tokens: &[Token], names: &Names) -> Option<Vec<Fact>> {
    let (list, form) = form(tokens, names)?;
    let length = |place| Quantity::at(place, names.shapes).filter(|it| it.is_length());
    let (row, index) = (length(list.each())?, Quantity::index_in(list));
    let item = Quantity::at(list.each().each(), names.shapes).filter(|it| !it.is_length())?;
    let is_inside = Fact::compares(index, Relation::Less, length(list)?);
    Some(match form.as_str() {
        "X [ i ] [ j ] = X [ j ] [ i ]" => {
            vec![Fact::compares(row, Relation::Equal, length(list)?), Fact::Symmetric(list)]
        }
        "if X [ i ] contains j , then X [ j ] contains i" => vec![Fact::Undirected(list)],
        "X [ i ] does not contain i" => {
            vec![is_inside, Fact::compares(item, Relation::Differs, index)]
        }
        "X [ i ] . length = X [ i - 1 ] . length + 1" => {
            let grown = Expression::from(length(list.at(0))?).with(Operator::Add, index.into())?;
            vec![is_inside, Fact::compares(row, Relation::Equal, grown)]
        }
        other => {
            let rest = other.strip_prefix("X [ i ] [ i ] ")?;
            let number = rest.strip_prefix("= ").or(rest.strip_prefix("is "))?;
            let number = f64::from(number.parse::<i32>().ok()?);
            vec![Fact::Diagonal(list, number_value(number, item.place.shape(names.shapes)?))]
        }
    })
}

/// The first parameter in the line, and the line with `X` for it and with `i` and `j` for the indices.
fn form(tokens: &[Token], names: &Names) -> Option<(Place, String)> {
    let (mut list, mut indices, mut words) = (None, Vec::new(), Vec::new());
    for token in tokens {
        words.push(match token {
            Token::Word(name) if names.parameter(name).is_some() => {
                if Some(*list.get_or_insert(names.parameter(name)?)) != names.parameter(name) {
                    return None;
                }
                "X".to_owned()
            }
            Token::Word(name) if name.len() == 1 && !names.is_known(name) => {
                if !indices.contains(&name) {
                    indices.push(name);
                }
                ["i", "j"].get(indices.iter().position(|&known| known == name)?)?.to_string()
            }
            Token::Word(word) => word.to_lowercase(),
            Token::Number(number) => number.to_string(),
            Token::Sign(sign) => sign.to_string(),
            Token::Quoted(_) => return None,
        });
    }
    Some((list?, words.join(" ")))
}
