package server

import (
	"net"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"

	"ttyrant/internal/plain"
)

func TestASiteIsAnAddressOrASlash48(t *testing.T) {
	for address, want := range map[string]string{
		"192.0.2.7:22":            "192.0.2.7/32",
		"[::ffff:192.0.2.7]:22":   "192.0.2.7/32",
		"[2001:db8:1:ff00::1]:22": "2001:db8:1::/48",
	} {
		if site := siteOf(networkOf(net.TCPAddrFromAddrPort(netip.MustParseAddrPort(address)))); site.String() != want {
			t.Errorf("%s is in %v, want %s", address, site, want)
		}
	}
}

func TestClaimsLapse(t *testing.T) {
	site := netip.MustParsePrefix("192.0.2.7/32")
	past, future := time.Now().Add(-time.Hour), time.Now().Add(time.Hour)
	s := &Server{config: Config{Admission: Anybody()}, limits: Limits{SeatsPerSite: 1, NewKeysPerSite: 1}}
	s.heldSeats = claims{{site, "gone", past}}
	if err := s.claimSeat(&visit{site: site, id: "new"}); err != nil {
		t.Errorf("a seat that is held no longer: %v", err)
	}
	s.newFolders = claims{{site, "old", past}, {site, "never saved", future}}
	if !s.claimFolder(site, "new", map[string]bool{"old": true}) {
		t.Error("an old key, or one with no files, still counts")
	}
}

// FuzzRequests gives one payload to each request that describes a client's terminal.
func FuzzRequests(f *testing.F) {
	window := gossh.Marshal(struct{ Cols, Rows, Width, Height uint32 }{80, 24, 640, 384})
	f.Add(window)
	f.Add(append(gossh.Marshal(struct{ Term string }{"xterm\x1b]0;x\a"}), window...))
	f.Add(gossh.Marshal(struct{ Name, Value string }{"LANG", strings.Repeat("é", longestValue)}))
	f.Add(gossh.Marshal(struct{ Name, Value string }{"HOME", "/"}))
	f.Fuzz(func(t *testing.T, payload []byte) {
		term := &terminal{input: rate.NewLimiter(rate.Inf, 0), env: map[string]string{}}
		kinds := []string{"pty-req", "env", "window-change", "shell"}
		requests := make(chan *gossh.Request, len(kinds))
		for _, kind := range kinds {
			requests <- &gossh.Request{Type: kind, Payload: payload}
		}
		if err := term.awaitShell(requests); (err == nil) != term.hasPty {
			t.Errorf("got %v, with a terminal: %v", err, term.hasPty)
		}
		for name, value := range term.env {
			known := name == "TERM" || slices.Contains(terminalVariables, name)
			if !known || len([]rune(value)) > longestValue || strings.ContainsFunc(value, plain.Control) {
				t.Errorf("it kept %q=%q", name, value)
			}
		}
	})
}
