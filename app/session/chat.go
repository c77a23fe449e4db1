package session

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"ttyrant/app/host"
	"ttyrant/frontend/ui"
	"ttyrant/internal/command"
)

// A line of chat stays on the screen for chatTime, or until mostChatLines newer ones have come. The console keeps it.
const (
	chatTime      = 10 * time.Second
	mostChatLines = 4
)

// chat is what the players have lately said, and the line that this one is typing.
type chat struct {
	window  *window
	notices *notices
	editor  ui.Console
	lines   []ui.Said
	heardAt []time.Time
}

// hear takes new lines. A menu hides the HUD, so over one they are notices.
func (c *chat) hear(news []host.Said, inMenu bool) {
	for _, said := range news {
		line := said.Name + ": " + said.Text
		fmt.Fprintln(&c.notices.console, line)
		if inMenu {
			c.notices.notify(line)
		}
		c.lines = append(c.lines, ui.Said(said))
		c.heardAt = append(c.heardAt, c.window.now)
		c.window.redraw()
	}
}

func (c *chat) recent() []ui.Said {
	for len(c.lines) > mostChatLines || len(c.lines) > 0 && c.window.now.Sub(c.heardAt[0]) > chatTime {
		c.lines, c.heardAt = slices.Delete(c.lines, 0, 1), slices.Delete(c.heardAt, 0, 1)
	}
	return c.lines
}

func completeNothing(line string) (string, []string) { return line, nil }

func (s *Session) addTogetherCommands() {
	s.chat.editor.Complete = completeNothing
	s.chat.editor.Run = func(line string) error {
		s.notices.fail(s.seat.Say(line, s.window.now))
		return nil
	}
	s.table.Add(
		command.Command{Name: "say", Usage: "TEXT...", Help: "say something to the other players", Run: func(call command.Call) error {
			return s.seat.Say(strings.Join(call.Args, " "), s.window.now)
		}},
		command.Command{Name: "spectate", Help: "watch the others, or play again; in a replay, watch the next player", Run: func(command.Call) error {
			s.window.redraw()
			return s.mode.spectate()
		}},
	)
}

// openChat takes the keys for a line of chat, in a game that has others to hear it.
func (s *Session) openChat() {
	if s.mode.masks().playing && s.view.scene.HUD.Match.Shared && !s.window.typing {
		s.openLine(&s.chat.editor)
	}
}
