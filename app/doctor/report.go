// Package doctor tells the player what the game has found out about the
// terminal, and how to get more from it.
package doctor

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"ttyrant/frontend/cells"
	"ttyrant/frontend/input"
	"ttyrant/frontend/tty"
	"ttyrant/frontend/tty/paint"
	"ttyrant/frontend/ui"
	"ttyrant/internal/plain"
)

// Finding is one line of the report.
type Finding struct {
	Topic, Found string
	// Advice says how to improve it, if there is a way.
	Advice string
}

const (
	answerWait   = 1500 * time.Millisecond
	topicWidth   = 13
	reportWidth  = 79
	goodTerminal = "kitty, Ghostty, foot, iTerm2, Alacritty 0.13 and later, and Windows Terminal"
)

// Report asks the terminal what it can do, and prints that and then the extra findings.
func Report(out io.Writer, extra ...Finding) error {
	findings, err := examine()
	if err != nil {
		return err
	}
	var text strings.Builder
	for _, f := range append(findings, extra...) {
		fmt.Fprintf(&text, "%-*s%s\n", topicWidth, f.Topic, plain.Text(f.Found))
		for _, line := range ui.Wrap(plain.Text(f.Advice), reportWidth-topicWidth-2) {
			fmt.Fprintf(&text, "%*s  %s\n", topicWidth, "", line)
		}
	}
	_, err = io.WriteString(out, text.String())
	return err
}

func examine() ([]Finding, error) {
	term, err := tty.Open(tty.Options{})
	if errors.Is(err, tty.ErrNotTerminal) {
		caps := tty.GuessCaps(os.Getenv)
		unknown := func(topic string) Finding { return Finding{Topic: topic, Found: "unknown"} }
		return []Finding{
			{"Terminal", "not asked, as the input or the output is no terminal",
				"Run ttyrant doctor in the terminal that you play in, with no pipe."},
			color(caps), unknown("Graphics"), unknown("Key release"), unknown("Mouse"),
		}, nil
	}
	if errors.Is(err, tty.ErrDumbTerminal) {
		return []Finding{{"Terminal", "not asked", err.Error()}}, nil
	}
	if err != nil {
		return nil, err
	}
	awaitAnswers(term)
	caps, size := term.Caps(), term.Size()
	return Findings(caps, size), term.Close()
}

func awaitAnswers(term *tty.Terminal) {
	for limit := time.After(answerWait); ; {
		select {
		case <-limit:
			return
		case <-term.Ready():
			for _, e := range term.Drain(nil) {
				if e.Kind == input.Probed || e.Kind == input.Quit {
					return
				}
			}
		}
	}
}

// Findings describes a terminal.
func Findings(caps tty.Caps, size tty.Size) []Finding {
	return []Finding{terminal(caps), window(size), color(caps), graphics(caps, size), tearing(caps), keyRelease(caps), mouse(caps)}
}

func terminal(caps tty.Caps) Finding {
	f := Finding{Topic: "Terminal", Found: cmp.Or(caps.Name, "unnamed")}
	if caps.Multiplexer != "" && !strings.HasPrefix(caps.Name, caps.Multiplexer) {
		f.Found += ", in " + caps.Multiplexer
	}
	if caps.Remote {
		f.Found += ", over ssh"
	}
	switch {
	case !caps.Answered:
		f.Advice = "It answered no query, so the rest is guessed from the environment."
	case caps.Multiplexer == "tmux":
		f.Advice = "For a quick Esc and a pause when you look away, tmux.conf needs `set -s escape-time 10` and `set -s focus-events on`."
	}
	return f
}

func window(size tty.Size) Finding {
	f := Finding{Topic: "Size", Found: fmt.Sprintf("%dx%d cells", size.Cols, size.Rows)}
	if size.CellWidth > 0 {
		f.Found += fmt.Sprintf(" of %dx%d pixels", size.CellWidth, size.CellHeight)
	}
	switch {
	case size.Assumed:
		f.Advice = "The terminal gives no size, so this is assumed. Set it with `stty cols N rows N`."
	case size.Clipped:
		f.Advice = "The window is larger, and the game uses only this much of it."
	case size.Cols < 40 || size.Rows < 12:
		f.Advice = "The game needs 40x12 at least."
	case size.Cols < 120 || size.Rows < 36:
		f.Advice = "A larger window or a smaller font gives a finer picture."
	}
	return f
}

func color(caps tty.Caps) Finding {
	f := Finding{Topic: "Colour"}
	switch depth, _ := paint.Choose(caps.ForPaint(tty.Size{}), "auto", "auto"); {
	case depth == paint.TrueColor:
		f.Found = "truecolor"
	case depth == paint.NoColor:
		f.Found, f.Advice = "none", "NO_COLOR or TERM says so. To have colour all the same, play with --color 256."
	case depth == paint.Colors16:
		f.Found, f.Advice = "16 colours", "TERM says so. If the terminal has more, play with --color 256."
	case caps.Multiplexer == "screen":
		f.Found, f.Advice = "256 colours", "GNU screen scrambles truecolor. Play outside it for more."
	case strings.HasPrefix(caps.Name, "mlterm"):
		f.Found = "256 colours" // it garbles a picture in truecolor
	case caps.Multiplexer == "tmux":
		f.Found = "256 colours"
		f.Advice = "If the terminal outside has truecolor, put `set -as terminal-features ',*:RGB'` in tmux.conf and play with --color truecolor."
	default:
		f.Found = "256 colours"
		f.Advice = "Most terminals have truecolor without saying so, and ssh drops COLORTERM. Try playing with --color truecolor."
	}
	return f
}

func graphics(caps tty.Caps, size tty.Size) Finding {
	f := Finding{Topic: "Graphics"}
	switch _, mode := paint.Choose(caps.ForPaint(size), "auto", "auto"); {
	case mode == cells.Pixels:
		f.Found = "pixels, by the kitty graphics protocol"
	case mode == cells.Sixel:
		f.Found = "sixel"
	case !caps.UTF8:
		f.Found, f.Advice = "ASCII", "The locale or the terminal is not UTF-8. Try LC_ALL=C.UTF-8."
	case caps.WideBlocks:
		f.Found, f.Advice = "ASCII", "The terminal draws blocks two cells wide. Set its ambiguous-width characters to narrow."
	case mode == cells.ASCII:
		f.Found, f.Advice = "ASCII", "Blocks need colour."
	default:
		f.Found, f.Advice = mode.String(), imageAdvice(caps)
	}
	return f
}

// imageAdvice says how a terminal that gets text could get real pixels.
func imageAdvice(caps tty.Caps) string {
	switch {
	case caps.Kitty.FreesImages:
		return "The terminal also takes pixels, which start once the link proves fast. To insist, use --graphics pixels."
	case caps.Sixel.Supported && caps.Remote:
		return "The terminal also takes sixel, which starts once the link proves fast. To insist, use --graphics sixel."
	case caps.Kitty.Direct:
		return "The terminal also takes --graphics pixels, but may keep every frame in its memory."
	default:
		return "Real pixels need sixel or kitty graphics, and no multiplexer."
	}
}

func tearing(caps tty.Caps) Finding {
	if caps.Sync {
		return Finding{Topic: "Frames", Found: "synchronized"}
	}
	return Finding{Topic: "Frames", Found: "not synchronized, so a fast turn may tear"}
}

func keyRelease(caps tty.Caps) Finding {
	f := Finding{Topic: "Key release", Found: "from the desktop if it can, or else guessed from key repeats"}
	switch {
	case caps.KeyRelease:
		f.Found = "yes"
	case caps.Multiplexer != "":
		f.Advice = caps.Multiplexer + " passes no releases."
	case strings.Contains(strings.ToLower(caps.Name), "wezterm"):
		f.Advice = "Put `config.enable_kitty_keyboard = true` in wezterm.lua."
	default:
		f.Advice = "Releases are reported by " + goodTerminal + "."
	}
	return f
}

func mouse(caps tty.Caps) Finding {
	if caps.PixelMouse {
		return Finding{Topic: "Mouse", Found: "by the pixel"}
	}
	return Finding{"Mouse", "by the cell, if at all", "Try it in ttyrant doctor --keys. A smaller font gives finer aim."}
}
