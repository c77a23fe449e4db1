//go:build unix && !darwin

package desktop

import (
	"errors"
	"testing"

	"github.com/jezek/xgb/xproto"

	"ttyrant/frontend/input"
)

// Open connects only at the first question, so this reaches no display.
func TestOnlyTheLocalUsersOwnDisplayIsOpened(t *testing.T) {
	for _, c := range []struct {
		display, ssh string
		opens        bool
	}{
		{":0", "", true}, {"unix:1.0", "", true},
		{"", "", false}, {"localhost:10.0", "", false}, {"tcp/example.invalid:0", "", false}, {":/example.invalid:0", "", false},
		{":0", "/dev/pts/1", false},
	} {
		t.Setenv("DISPLAY", c.display)
		t.Setenv("SSH_TTY", c.ssh)
		t.Setenv("SSH_CONNECTION", "")
		keyboard, err := Open()
		if err == nil {
			keyboard.Close()
		}
		if (err == nil) != c.opens {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

func TestKeysymsOfEachScript(t *testing.T) {
	for keysym, char := range map[xproto.Keysym]rune{'W': 'w', 0xe9: 'é', 0x6c3: 'ц', 0x7f3: 'ς', 0x7e1: 'α', 0xcf9: 'ש', 0x1000142: 'ł'} {
		if !types(keysym, char) {
			t.Errorf("%#x types %q, want %q", keysym, keysymChar(keysym), char)
		}
	}
}

func TestADisplayThatHangsIsNotWaitedFor(t *testing.T) {
	resume := make(chan struct{})
	keyboard := newKeyboard(func() (system, error) {
		<-resume
		return nil, errors.New("gone")
	})
	defer keyboard.Close()
	defer close(resume)
	for range 3 {
		if _, err := keyboard.Down(input.Space); !errors.Is(err, errNoAnswer) {
			t.Fatal(err)
		}
	}
}
