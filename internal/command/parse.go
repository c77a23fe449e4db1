// Package command is the one language of key binds, the console, binds.cfg and
// scripts. [Parse] splits text into statements, and a [Table] checks them, runs
// them, describes them and completes them.
package command

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Statement is one command with its arguments, and where it was written.
type Statement struct {
	// Words holds the command's name, in lower case, and then the arguments.
	Words []string
	// Source names the file, and Line counts from 1. Typed text has no Source.
	Source string
	Line   int
	// Columns holds where the text of each word begins, from 1, if it was parsed.
	Columns []int
}

// String returns text that parses to the same words.
func (s Statement) String() string {
	words := make([]string, len(s.Words))
	for i, word := range s.Words {
		words[i] = Quote(word)
	}
	return strings.Join(words, " ")
}

// Blame returns err with the statement's place in front, or nil if err is nil.
func (s Statement) Blame(err error) error {
	if err == nil {
		return nil
	}
	blamed := &Error{Source: s.Source, Line: s.Line, Err: err}
	if inner, ok := errors.AsType[*Error](err); ok && inner.Source == "" {
		blamed.Column = inner.Column
	}
	return blamed
}

// BlameWord is Blame with the column of word i, unless err has a column already.
func (s Statement) BlameWord(i int, err error) error {
	err = s.Blame(err)
	if blamed, ok := errors.AsType[*Error](err); ok && blamed.Column == 0 && i < len(s.Columns) {
		blamed.Column = s.Columns[i]
	}
	return err
}

// From returns the statement's words from i on, with their columns but no file.
func (s Statement) From(i int) Statement {
	return Statement{Words: s.Words[i:], Columns: s.Columns[min(i, len(s.Columns)):]}
}

// MostProblems is how many mistakes in one file are listed. More would fill the screen.
const MostProblems = 20

// Error is a problem at one line of some text. Column is 0 if no one word is at fault.
type Error struct {
	Source       string
	Line, Column int
	Err          error
}

func (e *Error) Error() string {
	if e.Source == "" {
		return e.Err.Error()
	}
	if e.Column > 0 {
		return fmt.Sprintf("%s:%d:%d: %v", e.Source, e.Line, e.Column, e.Err)
	}
	return fmt.Sprintf("%s:%d: %v", e.Source, e.Line, e.Err)
}

func (e *Error) Unwrap() error { return e.Err }

// Parse splits text into statements at each ";" and line end. "#" begins a
// comment, and a word that begins with " or ' runs to the next one on its line.
// The statements of all good lines are returned, with an [Error] for each bad one.
func Parse(source, text string) ([]Statement, error) {
	var all []Statement
	var problems []error
	for i, line := range Lines(text) {
		statements, _, err := ParseLine(source, i+1, line)
		all = append(all, statements...)
		problems = append(problems, err)
	}
	return all, errors.Join(problems...)
}

// ParseLine parses the line with the given number, and also returns its comment, "#" included.
func ParseLine(source string, number int, line string) (statements []Statement, comment string, err error) {
	current := Statement{Source: source, Line: number}
	column, counted := 1, line
	for {
		line = strings.TrimLeftFunc(line, unicode.IsSpace)
		column, counted = column+utf8.RuneCountInString(counted[:len(counted)-len(line)]), line
		if line != "" && line[0] != ';' && line[0] != '#' {
			var word string
			word, line, err = cutWord(line)
			if err == nil && current.Words == nil {
				err = checkNotForeign(word)
			}
			if err != nil {
				return nil, "", &Error{source, number, column, err}
			}
			current.Columns = append(current.Columns, column)
			if counted[0] == '"' || counted[0] == '\'' {
				current.Columns[len(current.Words)]++
			}
			current.Words = append(current.Words, word)
			continue
		}
		if current.Words != nil {
			current.Words[0] = strings.ToLower(current.Words[0])
			statements = append(statements, current)
			current.Words, current.Columns = nil, nil
		}
		if line == "" || line[0] == '#' {
			return statements, line, nil
		}
		line = line[1:]
	}
}

func cutWord(line string) (word, rest string, err error) {
	if quote := line[:1]; quote == `"` || quote == "'" {
		word, rest, closed := strings.Cut(line[1:], quote)
		if !closed && strings.ContainsAny(word, curlyQuotes) {
			return "", "", errCurlyQuote
		}
		if !closed {
			return "", "", fmt.Errorf("the quote %s is never closed", quote)
		}
		return word, rest, nil
	}
	end := strings.IndexFunc(line, endsWord)
	if end < 0 {
		end = len(line)
	}
	if opensCurlyQuote(line[:end]) {
		return "", "", errCurlyQuote
	}
	return line[:end], line[end:], nil
}

// curlyQuotes are what word processors and web pages make of straight ones.
const curlyQuotes = "“”„‘’‚«»"

var errCurlyQuote = errors.New(`curly quotes do not group words; type straight ones, " or '`)

// opensCurlyQuote reports whether word begins with a curly quote. One that stands alone is the name of a key.
func opensCurlyQuote(word string) bool {
	first, size := utf8.DecodeRuneInString(word)
	return len(word) > size && strings.ContainsRune(curlyQuotes, first)
}

// checkNotForeign explains a command's name that belongs to another kind of file.
func checkNotForeign(name string) error {
	switch {
	case strings.HasPrefix(name, "```"):
		return errors.New("this is a Markdown fence, which is no part of the commands; delete the line")
	case strings.HasPrefix(name, "//"):
		return errors.New("a comment begins with #, not //")
	}
	return nil
}

func endsWord(r rune) bool { return r == ';' || r == '#' || unicode.IsSpace(r) }

// Quote returns word as it must be written to stay one word.
func Quote(word string) string {
	switch {
	case word != "" && word[0] != '"' && word[0] != '\'' && !opensCurlyQuote(word) && !strings.ContainsFunc(word, endsWord):
		return word
	case strings.Contains(word, `"`):
		return "'" + word + "'"
	}
	return `"` + word + `"`
}
