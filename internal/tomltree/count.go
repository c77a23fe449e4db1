package tomltree

import "strings"

// CountValues returns about how many nodes [Parse] would make of a text, at no cost in memory.
// It counts the marks that begin one: those of keys, tables and lists.
func CountValues(text string) (count int) {
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '=', ',', '[', '.':
			count++
		case '#':
			i = nextLine(text, i) - 1
		case '"', '\'':
			i = endOfString(text, i) - 1
		}
	}
	return count
}

// endOfString returns the offset after the string that begins at start.
func endOfString(text string, start int) int {
	quote := text[start : start+1]
	closing := quote
	if triple := strings.Repeat(quote, 3); strings.HasPrefix(text[start:], triple) {
		closing = triple
	}
	for i := start + len(closing); i < len(text); i++ {
		switch {
		case text[i] == '\\' && quote == `"`:
			i++
		case text[i] == '\n' && closing == quote:
			return i
		case strings.HasPrefix(text[i:], closing):
			// A multi-line string may end in quotes of its own.
			for closing != quote && strings.HasPrefix(text[i+1:], closing) {
				i++
			}
			return i + len(closing)
		}
	}
	return len(text)
}
