package export

import (
	"encoding/json"
	"fmt"
	"io"

	"ttyrant/frontend/cells"
	"ttyrant/frontend/tty/paint"
)

const (
	castSetUp    = "\x1b[?25l\x1b[?7l\x1b[2J" // no caret, no wrapping, and a clear screen
	castTearDown = "\x1b[m\x1b[?7h\x1b[?25h"
	// castTolerance is that of a middling link.
	castTolerance = 48
)

// castEncoder writes asciicast v2: a line of JSON for the header, and one for each write to the terminal.
type castEncoder struct {
	file  io.Writer
	cells *paint.Encoder
	bytes []byte
}

func (e *castEncoder) add(picture *cells.Buffer, from, _ int) error {
	e.bytes = e.bytes[:0]
	if from == 0 {
		const header = `{"version": 2, "width": %d, "height": %d, "env": {"TERM": "xterm-256color"}}` + "\n"
		if _, err := fmt.Fprintf(e.file, header, picture.Cols, picture.Rows); err != nil {
			return err
		}
		e.bytes = append(e.bytes, castSetUp...)
	}
	quality := paint.Best(picture)
	quality.Tolerance = castTolerance
	e.bytes = e.cells.Encode(e.bytes, picture, quality)
	return e.event(from, string(e.bytes))
}

func (e *castEncoder) finish(at int) error { return e.event(at, castTearDown) }

func (e *castEncoder) event(at int, output string) error {
	if output == "" {
		return nil
	}
	quoted, err := json.Marshal(output)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(e.file, "[%.3f, \"o\", %s]\n", seconds(at), quoted)
	return err
}
