// Package server lets players in over ssh. Each gets a [ttyrant/app/session] of their own, drawn here,
// and sends only keys. A [Server] is also the lobby in which their games are opened and found.
//
//   - admission.go and hostkey.go decide who gets in, and say who the server is.
//   - connection.go holds each connection to the [Limits], and strangers.go each address on an open server.
//   - terminal.go is the one channel that a connection may open, as a terminal.
//   - visit.go plays on it, and visitors.go finds the visitor's files.
package server
