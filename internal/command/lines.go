package command

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"ttyrant/internal/userfile"
)

// maxLineSize is the most bytes in a line of a script. The lines may be any number.
const maxLineSize = 256 << 10

var errLongLine = fmt.Errorf("a line may take %d KB at most", maxLineSize>>10)

// Lines splits the text of a file into lines, whatever its byte-order mark and line ends.
func Lines(text string) []string { return strings.Split(userfile.Text([]byte(text)), "\n") }

// Stream runs each line of a script as soon as it has arrived, up to the first
// error. It holds one line at a time.
func (t *Table) Stream(source string, script io.Reader) error {
	lines := bufio.NewScanner(transform.NewReader(script, unicode.BOMOverride(transform.Nop)))
	lines.Buffer(nil, maxLineSize+len("\r\n"))
	lines.Split(new(lineSplitter).split)
	number := 1
	// After a failed read the scanner still offers the line that was cut short, which must not run.
	for ; lines.Scan() && lines.Err() == nil; number++ {
		statements, _, err := ParseLine(source, number, lines.Text())
		if err != nil {
			return err
		}
		if err := t.runAll(statements); err != nil {
			return err
		}
	}
	return Statement{Source: source, Line: number}.Blame(lines.Err())
}

// lineSplitter ends a line at LF, CRLF or CR. It does not wait to see what follows a CR.
type lineSplitter struct{ afterCR bool }

func (s *lineSplitter) split(data []byte, atEOF bool) (advance int, line []byte, err error) {
	if s.afterCR && bytes.HasPrefix(data, []byte("\n")) {
		advance, data = 1, data[1:]
	}
	end := bytes.IndexAny(data, "\r\n")
	switch {
	case end > maxLineSize, end < 0 && len(data) > maxLineSize:
		return 0, nil, errLongLine
	case end >= 0:
		s.afterCR = data[end] == '\r'
		return advance + end + 1, data[:end], nil
	case atEOF && len(data) > 0:
		return advance + len(data), data, nil
	}
	return 0, nil, nil
}
