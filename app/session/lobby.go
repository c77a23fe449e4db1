package session

import (
	"errors"
	"fmt"
	"strings"

	"ttyrant/app/host"
	"ttyrant/frontend/ui"
	"ttyrant/internal/command"
	"ttyrant/internal/plural"
)

// Lobby is where games are opened to others, and found.
type Lobby interface {
	// Open shares a host's game and runs it, until Close has sent its guests away.
	Open(h *host.Host) (Invitation, error)
	Close(h *host.Host)
	Games() []*host.Host
}

// Invitation is what a friend needs. It is empty in a lobby that they have reached already.
type Invitation struct{ Line, Fingerprint string }

// invite opens the player's game, unless it is open, and shows how to join it.
func (s *Session) invite() error {
	switch {
	case s.config.Lobby == nil:
		return errors.New("this game cannot be opened to others")
	case s.seat.Visiting():
		return host.ErrOnlyOwner
	case s.invitation == nil:
		invitation, err := s.config.Lobby.Open(s.seat.Home())
		if err != nil {
			return err
		}
		s.invitation = &invitation
	}
	s.catchUp()
	s.window.typing = false
	s.menus.closeUnlessFixed()
	s.menus.open(s.invitationPage)
	return nil
}

func (s *Session) invitationPage() page {
	p := page{Title: "Play together: " + s.seat.Info().Level.Name, Width: 76, Items: []ui.Item{{Label: "Play", Choose: s.menus.close}}}
	if s.invitation.Line == "" {
		p.Text, p.Width = "Your game is open. The others here find it under Play together, on their title screen.", 56
	} else {
		p.Text = "Send a friend this line. To copy it, hold Shift and drag.\n\n" + s.invitation.Line +
			"\n\nThe first time, ssh asks them to trust this key:\n" + s.invitation.Fingerprint
	}
	p.Footnote = "The game waits until a friend comes. Its menu has this page."
	for _, name := range s.seat.Home().Guests() {
		p.Footnote = "The game goes on meanwhile. Its menu has this page."
		kick := func() { s.notices.fail(s.seat.Home().Kick(name)) }
		p.Items = append(p.Items, ui.Item{Label: "Kick " + name, Choose: func() {
			s.menus.ask("Kick", "Remove "+name+" from this game, for good?", "Let them stay", "Kick", kick)
		}})
	}
	return p
}

// closeGame sends the guests of the player's game away.
func (s *Session) closeGame() {
	if s.invitation != nil {
		s.config.Lobby.Close(s.seat.Home())
		s.invitation = nil
	}
}

// join plays in another's game.
func (s *Session) join(h *host.Host) error {
	if err := s.seat.Visit(h, s.config.Visitor.Key); err != nil {
		return err
	}
	s.switchTo(s.newPlay())
	return nil
}

// leaveGame goes to the title, or out for a guest who has none. why is nil if the player chose to.
func (s *Session) leaveGame(why error) {
	if s.config.Visitor != nil && s.config.Visitor.Game != nil {
		s.end(why)
		return
	}
	s.toTitle()
	s.notices.fail(why)
}

// Farewell is a reason for a session's end that its player may be told.
type Farewell struct{ error }

func (f Farewell) Unwrap() error { return f.error }

func (s *Session) end(why error) {
	if why != nil {
		s.farewell = Farewell{why}
	}
	s.window.close()
}

func (s *Session) addLobbyCommands() {
	s.table.Add(
		command.Command{Name: "invite", Help: "open this game to others, and show how they join", Run: func(command.Call) error {
			return s.invite()
		}},
		command.Command{Name: "name", Usage: "NAME...", Help: "say what the other players call you", Startup: true, Run: func(call command.Call) error {
			return s.set("name", strings.Join(call.Args, " "))
		}},
		command.Command{
			Name: "kick", Usage: "NAME...", Help: "remove a guest from your game",
			Complete: func([]string) []string { return s.seat.Home().Guests() },
			Run: func(call command.Call) error {
				if s.seat.Visiting() {
					return host.ErrOnlyOwner
				}
				return s.seat.Home().Kick(strings.Join(call.Args, " "))
			},
		},
	)
}

// togetherPage lists the games that can be joined, and the ways to open one.
func (t *title) togetherPage() page {
	p := page{Title: "Play together", Width: 64}
	for _, h := range t.lobby.Games() {
		listing := h.Listing()
		if len(listing.Players) == 0 {
			continue
		}
		p.Items = append(p.Items, ui.Item{
			Label: "Join " + listing.Players[0], Value: fmt.Sprint(listing.Mode, ", ", plural.Count(len(listing.Players), "player")),
			Help:   listing.Level + ": " + strings.Join(listing.Players, ", "),
			Choose: func() { t.notices.fail(t.join(h)) },
		})
	}
	p.Items = append(p.Items, t.menus.link("Open a new game", "Co-op in any campaign, or deathmatch.", func() page {
		return t.campaignPage(t.invite)
	}))
	if _, anySaves := t.host.Saves().Latest(); anySaves {
		p.Items = append(p.Items, ui.Item{
			Label: "Open a saved game", Help: "Those who were in it get their seats back.",
			Choose: func() { t.pages.saves.openLoadThen(t.invite) },
		})
	}
	p.Items = append(p.Items, t.menus.backItem())
	return p
}
