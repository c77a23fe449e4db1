package tty

import (
	"cmp"
	"runtime"
	"slices"
	"strings"

	"ttyrant/frontend/cells"
	"ttyrant/frontend/tty/paint"
	"ttyrant/internal/plain"
)

// Caps is what a terminal can do.
type Caps struct {
	// Name is what the terminal calls itself, or else what the environment does.
	Name string
	// Multiplexer is "tmux", "screen" or "zellij" if the game runs inside one.
	Multiplexer string
	Color       paint.Depth
	Kitty       paint.Kitty
	Sixel       paint.Sixel
	// Remote is set over ssh.
	Remote bool
	UTF8   bool
	// WideBlocks says that characters of ambiguous width, which blocks are, take two cells.
	WideBlocks bool
	// Octants and FontBlocks are as in [paint.Terminal].
	Octants, FontBlocks bool
	// Sync is synchronized output, which shows a frame all at once.
	Sync       bool
	KeyRelease bool
	PixelMouse bool
	// Answered is set once the terminal has answered the queries. Until then the rest is guessed.
	Answered bool
}

// ForPaint returns the part of c that decides how frames are drawn.
func (c Caps) ForPaint(size Size) paint.Terminal {
	return paint.Terminal{
		Depth: c.Color, Sync: c.Sync, Remote: c.Remote, Kitty: c.Kitty, Sixel: c.Sixel,
		Blocks: c.UTF8 && !c.WideBlocks, Octants: c.Octants, FontBlocks: c.FontBlocks,
		Cell: cells.CellSize{W: size.CellWidth, H: size.CellHeight},
	}
}

// GuessCaps returns what the environment alone says of a terminal.
func GuessCaps(getenv func(string) string) Caps {
	term := getenv("TERM")
	c := Caps{
		Name:   plain.Text(cmp.Or(getenv("TERM_PROGRAM"), term)),
		Remote: getenv("SSH_CONNECTION") != "" || getenv("SSH_TTY") != "",
	}
	switch {
	case strings.HasPrefix(term, "screen") && getenv("STY") != "":
		c.Multiplexer = "screen"
	case strings.HasPrefix(term, "tmux"), getenv("TMUX") != "":
		c.Multiplexer = "tmux"
	case strings.HasPrefix(term, "screen"), getenv("STY") != "":
		c.Multiplexer = "screen"
	case getenv("ZELLIJ") != "":
		c.Multiplexer = "zellij"
	}
	c.FontBlocks = takesBlocksFromFont(c.Name)
	// With no locale at all, as in most containers, the probe finds out.
	locale := strings.ToLower(cmp.Or(getenv("LC_ALL"), getenv("LC_CTYPE"), getenv("LANG"), "utf8"))
	c.UTF8 = strings.Contains(strings.ReplaceAll(locale, "-", ""), "utf8")

	family, _, _ := strings.Cut(strings.TrimPrefix(term, "xterm-"), "-")
	switch colorTerm := strings.ToLower(getenv("COLORTERM")); {
	case getenv("NO_COLOR") != "", slices.Contains([]string{"dumb", "vt100", "vt102", "vt220"}, term):
		c.Color = paint.NoColor
	case c.Multiplexer == "screen": // it scrambles RGB, and inherits COLORTERM from the terminal outside
		c.Color = paint.Colors256
	case colorTerm == "truecolor", colorTerm == "24bit", strings.HasSuffix(term, "-direct"),
		slices.Contains([]string{"kitty", "ghostty", "alacritty", "foot", "wezterm"}, family),
		term == "" && runtime.GOOS == "windows", getenv("WT_SESSION") != "":
		c.Color = paint.TrueColor
	case slices.Contains([]string{"linux", "ansi", "color", "16color"}, family), strings.HasSuffix(term, "-16color"):
		c.Color = paint.Colors16
	default:
		c.Color = paint.Colors256
	}
	return c
}

// confirm adds what the terminal has answered.
func (c *Caps) confirm(r *Replies, size Size) {
	c.Name = cmp.Or(r.Name(), c.Name)
	if strings.HasPrefix(r.Name(), "tmux") {
		c.Multiplexer = "tmux"
	}
	if r.TrueColor && c.Color != paint.NoColor && c.Multiplexer != "screen" {
		c.Color = paint.TrueColor
	}
	// Taken byte by byte, the probe's one character moves the cursor on by more than two cells.
	c.UTF8 = c.UTF8 && r.CursorColumn <= 3
	c.WideBlocks = c.UTF8 && r.BlockColumn > 2
	c.Octants = drawsOctants(r.Name())
	c.FontBlocks = takesBlocksFromFont(c.Name)
	// tmux lists sixel even if the terminal outside has none, and then draws a placeholder.
	enoughColors := r.SixelColors == 0 || r.SixelColors >= paint.SixelRegisters
	if r.Sixel && enoughColors && c.Multiplexer == "" {
		c.Sixel = paint.Sixel{Supported: true, MaxWidth: r.SixelWidth, MaxHeight: r.SixelHeight}
	}
	c.Sync = r.Sync.supported()
	c.KeyRelease = hasKittyKeys(r) || r.Win32.supported()
	// On a Retina screen, iTerm2 gives the pointer's place in points but its cells' size in pixels.
	c.PixelMouse = r.PixelMouse.supported() && !r.named("iTerm2") && size.CellWidth > 0 && size.CellHeight > 0
}

func hasKittyKeys(r *Replies) bool {
	const needed = flagEventTypes | flagAllKeys
	return r.KeyFlags&needed == needed
}
