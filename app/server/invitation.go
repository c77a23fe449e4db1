package server

import (
	"cmp"
	"fmt"
	"net"

	gossh "golang.org/x/crypto/ssh"

	"ttyrant/app/session"
)

// Invitation returns the line that reaches this server, and the fingerprint of its key.
func (s *Server) Invitation() session.Invitation {
	address := s.Addr().(*net.TCPAddr)
	destination := address.IP.String()
	if address.IP.IsUnspecified() {
		destination = ownAddress()
	}
	if code := s.config.Admission.code; code != "" {
		destination = code + "@" + destination
	}
	return session.Invitation{
		Line:        fmt.Sprintf("ssh -p %d %s", address.Port, destination),
		Fingerprint: gossh.FingerprintSHA256(s.hostKey.PublicKey()),
	}
}

// ownAddress returns the address by which others are likeliest to reach this machine. It asks nobody.
func ownAddress() string {
	var public, private, version6 string
	addresses, _ := net.InterfaceAddrs() // without any, only this machine can join
	for _, address := range addresses {
		network, ok := address.(*net.IPNet)
		switch {
		case !ok || !network.IP.IsGlobalUnicast():
		case network.IP.To4() == nil:
			version6 = cmp.Or(version6, network.IP.String())
		case network.IP.IsPrivate():
			private = cmp.Or(private, network.IP.String())
		default:
			public = cmp.Or(public, network.IP.String())
		}
	}
	return cmp.Or(public, private, version6, "localhost")
}
