// Package export turns a recording into a GIF or an asciicast. It holds one frame at a time, however long that is.
package export

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"ttyrant/app/record"
	"ttyrant/app/stored"
	c "ttyrant/components"
	"ttyrant/frontend/cells"
	"ttyrant/frontend/frame"
	"ttyrant/frontend/tty/paint"
	"ttyrant/internal/userfile"
)

// The endings of the formats' files.
const (
	GIF       = ".gif"
	Asciicast = ".cast"
)

// DefaultSize is that of the usual terminal.
const DefaultSize = "80x24"

const (
	ticksAFrame        = 4
	mostCols, mostRows = 240, 70
)

// Options says what to export. The zero value is all of a recording, as a terminal of [DefaultSize] shows it.
type Options struct {
	// Size is in cells, and Color and Graphics are as the settings of those names.
	Size, Color, Graphics string
	// From and To are in ticks. To is the end if it is 0, or past that.
	From, To int
	Seat     int
	// Progress, if set, is told before each frame how many percent are done.
	Progress func(percent int)
}

// encoder writes the frames of one format. Times are in ticks from the start of the file.
type encoder interface {
	add(picture *cells.Buffer, from, to int) error
	finish(at int) error
}

// Write plays part of a recording into a new file, whose ending names the format. It
// replaces no file, and leaves none if it fails or the context ends.
func Write(ctx context.Context, player *record.Player, path string, options Options) error {
	depth, mode := paint.ChooseOffscreen(cmp.Or(options.Color, "auto"), cmp.Or(options.Graphics, "auto"))
	screen := frame.Screen{Mode: mode}
	if err := screen.SetSize(cmp.Or(options.Size, DefaultSize), mostCols, mostRows); err != nil {
		return fmt.Errorf("an export's %w", err)
	}
	options.To = min(cmp.Or(options.To, player.Len()), player.Len())
	format := strings.ToLower(filepath.Ext(path))
	switch {
	case format != GIF && format != Asciicast:
		return fmt.Errorf("an export's name must end in %s or %s, and %.60q does not", GIF, Asciicast, path)
	case format == Asciicast && mode.IsImage():
		return fmt.Errorf("an asciicast holds only text, so its graphics cannot be %s", mode)
	case options.From >= options.To:
		return fmt.Errorf("an export must begin before it ends, and before the recording does, which lasts %.1f seconds", seconds(player.Len()))
	}
	if err := player.Seek(options.From); err != nil {
		return err
	}
	return userfile.Create(path, func(file io.Writer) error {
		var out encoder = &gifEncoder{file: file, depth: depth}
		if format == Asciicast {
			out = &castEncoder{file: file, cells: paint.NewEncoder(depth)}
		}
		return film(ctx, player, NewCamera(player.Game().Pack().Rules, screen), out, options)
	})
}

func film(ctx context.Context, player *record.Player, camera *Camera, out encoder, options Options) error {
	length, seated := options.To-options.From, false
	for at := 0; at < length; at += ticksAFrame {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		if options.Progress != nil {
			options.Progress(100 * at / length)
		}
		// A frame shows the end of its ticks, so that the last one has the win or the death.
		end := min(at+ticksAFrame, length)
		err := player.Seek(options.From + end)
		if err != nil && !errors.Is(err, stored.ErrCutShort) { // a killed game's recording is good as far as it goes
			return err
		}
		seat := 0
		if options.Seat < player.Game().Seats() {
			seat, seated = options.Seat, true
		}
		if err := out.add(camera.Shoot(player.Game(), seat), at, end); err != nil {
			return err
		}
	}
	if !seated {
		return fmt.Errorf("that part of the recording has no seat %d", options.Seat)
	}
	return out.finish(length)
}

func seconds(ticks int) float64 { return float64(ticks) / c.TicksPerSecond }
