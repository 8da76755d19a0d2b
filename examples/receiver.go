// Verifies and prints each event. Run it with: WEBHOOK_SECRET=whsec_... go run examples/receiver.go
package main

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"strconv"
	"strings"
	"time"
)

const (
	toleranceSeconds = 300
	maxBodyBytes     = 2 << 20
)

func isAuthentic(header http.Header, body []byte, secret string) bool {
	timestamp := header.Get("X-Webhook-Timestamp")
	signedAt, err := strconv.ParseInt(timestamp, 10, 64)
	now := time.Now().Unix()
	if err != nil || signedAt < now-toleranceSeconds || signedAt > now+toleranceSeconds {
		return false
	}
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write([]byte(timestamp + "."))
	mac.Write(body)
	expected := []byte("v1=" + hex.EncodeToString(mac.Sum(nil)))
	// After a rotation, the second header is signed with the previous secret.
	return hmac.Equal([]byte(header.Get("X-Elido-Signature")), expected) ||
		hmac.Equal([]byte(header.Get("X-Elido-Signature-Previous")), expected)
}

func main() {
	secret := strings.TrimSpace(os.Getenv("WEBHOOK_SECRET"))
	if !strings.HasPrefix(secret, "whsec_") {
		log.Fatal("Set WEBHOOK_SECRET to the endpoint's whole secret, whsec_ included.")
	}
	port := os.Getenv("PORT")
	if port == "" {
		port = "3000"
	}

	http.HandleFunc("/webhooks", func(response http.ResponseWriter, request *http.Request) {
		body, err := io.ReadAll(http.MaxBytesReader(response, request.Body, maxBodyBytes))
		if err != nil || !isAuthentic(request.Header, body, secret) {
			response.WriteHeader(http.StatusUnauthorized)
			return
		}
		fmt.Printf("Verified %s: %s\n", request.Header.Get("X-Webhook-Event"), body)
		response.WriteHeader(http.StatusNoContent)
	})

	listener, err := net.Listen("tcp", "127.0.0.1:"+port)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("Listening on http://%s/webhooks\n", listener.Addr())
	log.Fatal(http.Serve(listener, nil))
}
