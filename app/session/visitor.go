package session

import (
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"golang.org/x/time/rate"

	"ttyrant/app/host"
	"ttyrant/frontend/raycast"
	"ttyrant/internal/command"
)

// Visitor confines a Session whose player is a stranger to this machine.
type Visitor struct {
	// Key knows the player again, and Name is theirs until they choose one.
	Key, Name string
	// Notice, if set, is shown on the title.
	Notice string
	// Game, if set, is the only one to play. Otherwise the player starts at the title.
	Game *host.Host
	// Idle is how long the player may touch nothing. MostCols and MostRows bound the window.
	Idle               time.Duration
	MostCols, MostRows int
	// Budget and Commons are shared with the other visitors.
	Budget  *Budget
	Commons *raycast.Commons
	// OnHidden hears each error that is kept from the player.
	OnHidden func(error)
}

// visitorCommands are all that a visitor may run, beside the actions and binds of frontend/binds.
// The host refuses what would cheat or name a file among them.
var visitorCommands = []string{
	"menu", "askquit", "menuup", "menudown", "menuleft", "menuright", "confirm", "back", "console", "pause", "quit",
	"map", "minimap", "mute", "set", "save", "load", "next", "restart", "upgrade",
	"chat", "say", "spectate", "name", "invite", "kick",
}

// localSettings need this machine's speakers, desktop, controllers or recordings, so a visitor's menus leave them out.
var localSettings = []string{
	"sound", "effects_volume", "music_volume", "desktop_keys", "record",
	"pad", "pad_dead_zone", "pad_look_speed", "pad_invert", "aim_assist", "rumble", "pad_rate",
}

// A visitor's commands, other than the actions of play, may come this often a second, and so many at once.
const commandRate, commandBurst = 40, 100

var (
	errTooFast = errors.New("too many commands: wait a moment")
	errHidden  = errors.New("that failed on the server")
)

// confine changes the table itself, since keys, menus and the console all go through it.
// A command that is withheld stays known, so that a mod's binds still load.
func (s *Session) confine(ofBinds []string) {
	limiter := rate.NewLimiter(commandRate, commandBurst)
	for _, name := range s.table.Names() {
		c := *s.table.Find(name)
		switch run := c.Run; {
		case slices.Contains(ofBinds, name) && c.Gameplay:
		case slices.Contains(ofBinds, name), slices.Contains(visitorCommands, name):
			c.Usage = strings.Replace(c.Usage, "|FILE", "", 1)
			c.Run = func(call command.Call) error {
				if !limiter.Allow() {
					return errTooFast
				}
				return run(call)
			}
		default:
			c = command.Command{Name: name, Usage: "[ANY]...", Gameplay: c.Gameplay, Run: func(command.Call) error {
				return fmt.Errorf("%s is not for guests", name)
			}}
		}
		s.table.Add(c)
	}
}

// pathLike matches a separator with a name after it.
var pathLike = regexp.MustCompile(`[/\\][^\s"]`)

// censor returns what keeps this machine's paths out of a visitor's errors. Their own files go by their bare names.
func (v *Visitor) censor(folders ...string) func(error) error {
	const mostTold = 10
	told := 0
	return func(err error) error {
		text := err.Error()
		for _, folder := range folders {
			if folder != "" {
				text = strings.ReplaceAll(text, folder+string(filepath.Separator), "")
			}
		}
		// An escape that %q has spelled out is no path.
		if !pathLike.MatchString(strings.NewReplacer(`\x`, "", `\u`, "", `\"`, "").Replace(text)) {
			return errors.New(text)
		}
		told++
		if told <= mostTold {
			v.OnHidden(err)
		}
		return errHidden
	}
}
