//! The signature in a README. It is written in Java, because that language says the most about the
//! types: it has characters, and both arrays and lists. `build.rs` reads it too.

/// A method such as `int[] twoSum(int[] nums, int target)`, or a constructor.
pub struct Declaration<'a> {
    /// It is empty for a constructor.
    pub result: &'a str,
    pub name: &'a str,
    /// The type and the name of each.
    pub parameters: Vec<(&'a str, &'a str)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    OneCall,
    /// The method changes its first argument.
    InPlace,
    /// A class whose second method undoes its first.
    RoundTrip,
    /// Any other class.
    Series,
}

impl<'a> Declaration<'a> {
    /// One method, or a constructor and its methods. The list is never empty.
    pub fn all_in(readme: &'a str) -> Result<Vec<Declaration<'a>>, String> {
        let block = readme.lines().skip_while(|line| *line != "```java").skip(1);
        let lines = Vec::from_iter(block.take_while(|line| *line != "```"));
        if lines.is_empty() {
            return Err("the signature is missing: put it in a ```java block".into());
        }
        let read = |line| Declaration::read(line).ok_or(format!("{line:?} is not a signature"));
        lines.into_iter().map(read).collect()
    }

    fn read(line: &'a str) -> Option<Declaration<'a>> {
        let (head, list) = line.strip_suffix(')')?.split_once('(')?;
        let (result, name) = head.split_once(' ').unwrap_or(("", head));
        let parameters = list.split_terminator(", ").map(|own| own.split_once(' '));
        Some(Declaration { result, name, parameters: parameters.collect::<Option<_>>()? })
    }
}

impl Kind {
    pub fn of(declarations: &[Declaration]) -> Kind {
        match declarations {
            [only] if only.result == "void" => Kind::InPlace,
            [_] => Kind::OneCall,
            [constructor, _, _] if constructor.name == "Codec" => Kind::RoundTrip,
            _ => Kind::Series,
        }
    }
}
