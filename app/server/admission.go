package server

import (
	"crypto/rand"
	"crypto/subtle"
	"fmt"
	"slices"
	"strings"
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"ttyrant/internal/userfile"
)

// Admission says who may come in. The zero Admission admits nobody.
type Admission struct {
	// code is the ssh user name that admits its bearer.
	code    string
	keys    []gossh.PublicKey
	anybody bool
}

// ByCode admits those who know a new code of 65 random bits.
func ByCode() Admission { return Admission{code: strings.ToLower(rand.Text()[:13])} }

// Anybody admits anybody.
func Anybody() Admission { return Admission{anybody: true} }

// ByKeys admits the keys of an authorized_keys file.
func ByKeys(path string) (Admission, error) {
	const mostBytes = 1 << 20
	data, err := userfile.Read(path, mostBytes)
	if err != nil {
		return Admission{}, err
	}
	var keys []gossh.PublicKey
	for i, line := range strings.Split(userfile.Text(data), "\n") {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		key, _, options, _, err := gossh.ParseAuthorizedKey([]byte(line))
		if err != nil {
			return Admission{}, fmt.Errorf("%s:%d: this is no public key, such as the line in id_ed25519.pub", path, i+1)
		}
		if at := slices.IndexFunc(options, narrowsAccess); at >= 0 {
			return Admission{}, fmt.Errorf("%s:%d: ttyrant cannot keep to the option %.40q", path, i+1, options[at])
		}
		keys = append(keys, key)
	}
	if len(keys) == 0 {
		return Admission{}, fmt.Errorf("%s holds no key", path)
	}
	return Admission{keys: keys}, nil
}

// narrowsAccess reports whether ignoring an option of authorized_keys would admit more than it says.
func narrowsAccess(option string) bool {
	name, _, _ := strings.Cut(strings.ToLower(option), "=")
	return slices.Contains([]string{"from", "expiry-time", "cert-authority", "principals", "verify-required"}, name)
}

func (a Admission) admitsUser(user string) bool {
	return a.anybody || a.code != "" && subtle.ConstantTimeCompare([]byte(strings.ToLower(user)), []byte(a.code)) == 1
}

func (a Admission) admitsKey(key gossh.PublicKey) bool {
	return slices.ContainsFunc(a.keys, func(known gossh.PublicKey) bool { return ssh.KeysEqual(known, key) })
}

// greet judges a connection's one try at the code, before any way of logging in, and returns what to say to it.
func (s *Server) greet(ctx ssh.Context) string {
	c := connectionOf(ctx)
	c.invited = s.config.Admission.admitsUser(ctx.User())
	if c.invited || s.config.Admission.code == "" {
		return ""
	}
	c.penalty.Lock()
	defer c.penalty.Unlock()
	s.log.Warn("wrong code", "address", c.RemoteAddr())
	time.Sleep(s.limits.WrongCode)
	return "That code is wrong. It changes each time that the game is started.\n"
}

func (s *Server) admitWithKey(ctx ssh.Context, key ssh.PublicKey) bool {
	return connectionOf(ctx).invited || s.config.Admission.admitsKey(key)
}

// admitWithoutKey asks no question. Clients come to it when they have no key that will do.
func (s *Server) admitWithoutKey(ctx ssh.Context, tell gossh.KeyboardInteractiveChallenge) bool {
	c := connectionOf(ctx)
	if len(s.config.Admission.keys) > 0 {
		c.toldOfKeys.Do(func() {
			_, _ = tell("", "This game admits only the keys that its host has listed. Send them your ~/.ssh/id_ed25519.pub.", nil, nil) // refused anyway
		})
	}
	return c.invited
}
