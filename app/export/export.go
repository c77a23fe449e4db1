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
	format := strings.ToLower(filepath.Ext(path))
	switch {
	case format != GIF && format != Asciicast:
		return fmt.Errorf("an export's name must end in %s or %s, and %.60q does not", GIF, Asciicast, path)
	case format == Asciicast && mode.IsImage():
		return fmt.Errorf("an asciicast holds only text, so its graphics cannot be %s", mode)
	}
	options, err := seekStart(player, options)
	if err != nil {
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

// seekStart goes to the start of the range, and returns the options with as much of that range as can be played.
func seekStart(player *record.Player, options Options) (Options, error) {
	asked := options.From
	options.To = min(cmp.Or(options.To, player.Len()), player.Len())
	switch {
	case asked >= player.Len():
		return options, fmt.Errorf("the recording lasts %.1f seconds, so an export cannot begin at %.1f", seconds(player.Len()), seconds(asked))
	case asked >= options.To:
		return options, fmt.Errorf("an export that begins at %.1f seconds cannot end at %.1f", seconds(asked), seconds(options.To))
	}
	if err := player.Seek(asked); err != nil {
		return options, err
	}
	// Seek passes over what was played before a mod was edited.
	options.From = player.Tick()
	if options.From >= options.To {
		return options, fmt.Errorf("that part was played before a mod was edited; the recording goes on at %.1f seconds", seconds(options.From))
	}
	return options, nil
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
