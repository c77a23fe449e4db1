package host

import (
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/time/rate"

	"ttyrant/internal/plain"
)

// The limits of chat: the characters in a line, the lines that wait for a player, and a player's lines at once and then.
const (
	mostChatLength = 160
	mostWaiting    = 16
	chatBurst      = 4
	chatEvery      = 2 * time.Second
)

var errAlone = errors.New("nobody else is in this game")

// Said is a line of chat, as plain text.
type Said struct {
	Seat       int
	Name, Text string
}

// Say sends a line to every seat.
func (s *Seat) Say(text string, now time.Time) error {
	h := s.host
	h.mu.Lock()
	defer h.mu.Unlock()
	if s.chatter == nil {
		s.chatter = rate.NewLimiter(rate.Every(chatEvery), chatBurst)
	}
	switch {
	case h.game == nil || !h.game.Shared():
		return errAlone
	case utf8.RuneCountInString(text) > mostChatLength:
		return fmt.Errorf("a line of chat holds %d characters at most", mostChatLength)
	case !s.chatter.AllowN(now, 1):
		return errors.New("too much chat: wait a moment")
	}
	said := Said{Seat: s.number, Name: h.game.Seat(s.number).Name, Text: plain.Text(strings.Join(strings.Fields(text), " "))}
	for _, seat := range h.seats {
		if len(seat.news.Said) < mostWaiting {
			seat.news.Said = append(seat.news.Said, said)
		}
		seat.wake()
	}
	if h.config.OnChat != nil {
		h.config.OnChat(said)
	}
	return nil
}
