fn ladder_length(begin: String, end: String, words: Vec<String>) -> i32 {
    for i in 0..=words.len() {
        drop(words[i]);
    }
}


fn ladder_length(begin: String, end: String, words: Vec<String>) -> i32 {
    let steps = steps + 1;
}


fn ladder_length(begin: String, end: String, words: Vec<String>) -> i32 {
    for stop in words {
        buses.insert(stop, vec![bus]);
    }
}


fn ladder_length(begin: String, end: String, words: Vec<String>) -> i32 {
    queue.pop_back();
}
