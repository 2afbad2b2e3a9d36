"""How phones on the same network reach this computer."""

import socket
from io import StringIO
from ipaddress import ip_address

import ifaddr
import segno

from catalog.serve.server import address_of


def home_addresses(listener: socket.socket) -> list[str]:
    """None on loopback. Of several, a home router's comes before those of containers and tunnels."""
    host, port = listener.getsockname()[:2]
    if not ip_address(host).is_unspecified:
        return [] if ip_address(host).is_loopback else [address_of(listener)]
    version = ip_address(host).version
    found = [ip_address(it.ip if isinstance(it.ip, str) else it.ip[0]) for it in _addresses()]
    usable = [it for it in found if it.version == version and not (it.is_loopback or it.is_link_local)]
    usable.sort(key=lambda it: (not str(it).startswith("192.168."), not str(it).startswith("10.")))
    return [f"http://{f'[{it}]' if version == 6 else it}:{port}/" for it in usable]


def _addresses() -> list[ifaddr.IP]:
    return [address for adapter in ifaddr.get_adapters() for address in adapter.ips]


def qr_code(address: str) -> str:
    drawn = StringIO()
    segno.make_qr(address).terminal(drawn, compact=True, border=2)
    return drawn.getvalue()
