// The walk always takes the smallest destination. It can get stuck only at the end of the journey that
// is still to be written, so the airports are finished from the last to the first.

use std::collections::HashMap;

impl Solution {
    pub fn find_itinerary(mut tickets: Vec<Vec<String>>) -> Vec<String> {
        // The smallest destination comes last in each list, where `pop` takes it.
        tickets.sort();
        let mut destinations: HashMap<&str, Vec<&str>> = HashMap::new();
        for ticket in tickets.iter().rev() {
            destinations.entry(&ticket[0]).or_default().push(&ticket[1]);
        }
        let (mut walk, mut journey) = (vec!["JFK"], Vec::new());
        while let Some(&airport) = walk.last() {
            match destinations.get_mut(airport).and_then(Vec::pop) {
                Some(next) => walk.push(next),
                None => {
                    journey.push(airport.to_string());
                    walk.pop();
                }
            }
        }
        journey.reverse();
        journey
    }
}
