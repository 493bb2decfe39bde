"""Masks against Python's ipaddress, and pieces against every order of them."""
import itertools
import random
import unittest
from ipaddress import IPv4Address, ip_address, ip_network

from information import InfoTest

RULES = {
    "not ones multiple 3": lambda b: b.count("1") % 3,
    "zeros even": lambda b: b.count("0") % 2 == 0,
    "ones > 15": lambda b: b.count("1") > 15,
    "ones < zeros": lambda b: b.count("1") < b.count("0"),
    "left ones >= right ones": lambda b: b[:16].count("1") >= b[16:].count("1"),
    "not left zeros > right zeros": lambda b: b[:16].count("0") <= b[16:].count("0"),
    "byte 2 ones < 5": lambda b: b[8:16].count("1") < 5,
    "byte 1 zeros >= byte 4 zeros": lambda b: b[:8].count("0") >= b[24:].count("0"),
    "ends 11": lambda b: b.endswith("11"),
    "not has 0000": lambda b: "0000" not in b,
}


def networks_of(host):
    """Those in which it may be a host."""
    networks = [ip_network((host, ones), strict=False) for ones in range(33)]
    return [net for net in networks if net.network_address < host < net.broadcast_address]


def is_address(text):
    try:
        return bool(ip_address(text))
    except ValueError:
        return False


class Networks(InfoTest):
    def setUp(self):
        self.random = random.Random(13)

    def draw(self, least_ones):
        host = IPv4Address(self.random.getrandbits(32) & ~3 | 1)
        return host, ip_network((host, self.random.randint(least_ones, 30)), strict=False)

    def test_a_host_and_its_mask(self):
        for _ in range(15):
            host, net = self.draw(1)
            for ask, expected in [("network", net[0]), ("broadcast", net[-1]), ("first", net[1]),
                                  ("number", int(host) - int(net[0])),
                                  ("hosts", net.num_addresses - 2)]:
                self.agrees(expected, "network", host=host, mask=net.netmask, ask=ask)
            slots = dict(host=host, mask=f"/{net.prefixlen}", ask="last")
            self.agrees(str(net[-2]).replace(".", ""), "network", write="digits", **slots)
            self.agrees(sum(net[-2].packed), "network", write="sum", **slots)

    def test_the_masks_that_fit(self):
        for _ in range(20):
            host, net = self.draw(12)
            other = net[self.random.randrange(1, net.num_addresses - 1)]
            for slots, fitting in [
                (dict(host=host, network=net[0]),
                 [one for one in networks_of(host) if one[0] == net[0]]),
                (dict(host=[host, other]),
                 [one for one in networks_of(host) if one in networks_of(other)]),
            ]:
                thirds = {one.netmask.packed[2] for one in fitting}
                self.agrees(min(thirds) if len(thirds) == 1 else None, "network", byte=3, **slots)
                self.agrees(max(thirds), "network", byte=3, extreme="max", **slots)
                self.agrees(len(fitting), "network", ask="mask", count=True, **slots)
                self.agrees(min(one.num_addresses for one in fitting), "network", ask="addresses",
                            extreme="min", **slots)
        host, other = IPv4Address("118.222.130.140"), IPv4Address("118.222.201.140")
        self.agrees(min(net.prefixlen for net in networks_of(host) if other not in net),
                    "network", host=[host, other], apart=True, ask="ones", extreme="min")

    def test_counting_addresses(self):
        for case in range(30):
            host, net = self.draw(22)
            rules = self.random.sample(list(RULES), self.random.randint(1, 2))
            fitting = [one for one in net if all(RULES[rule](f"{one:b}") for rule in rules)]
            slots = dict(network=net[0], mask=net.netmask, rule=rules)
            self.agrees(len(fitting), "network", ask="addresses", **slots)
            self.agrees(max(set(fitting) - {net[0], net[-1]}, default=None), "network",
                        ask="last", **slots)
            if case < 10:
                program = self.program("network", ask="addresses", **slots)
                self.assertEqual(self.traced(program), str(len(fitting)))

    def test_what_every_address_must_meet(self):
        for _ in range(15):
            host, _ = self.draw(1)
            rule = self.random.choice(["ones > 15", "left ones >= right ones", "byte 2 ones < 5",
                                       "byte 1 zeros >= byte 4 zeros"])
            for among, addresses in (("addresses", list), ("hosts", lambda net: net.hosts())):
                fitting = [net.prefixlen for net in networks_of(host) if net.prefixlen >= 24
                           and all(RULES[rule](f"{one:b}") for one in addresses(net))]
                if fitting:
                    self.agrees(min(fitting), "network", host=host, mask="255.255.255.A",
                                rule=rule, among=among, ask="ones", extreme="min")

    def test_the_room_and_the_weight(self):
        for _ in range(10):
            host, net = self.draw(22)
            holds = self.random.randint(2, 5000)
            self.agrees(max(one.prefixlen for one in networks_of(host)
                            if one.num_addresses - 2 >= holds),
                        "network", host=host, holds=holds, ask="ones", extreme="max")
            self.agrees(max(f"{one:b}".count("1") for one in net), "network", host=host,
                        mask=net.netmask, ask="weight", extreme="max")

    def test_a_network_wider_than_two_bytes(self):
        net, rule = ip_network("172.22.0.0/15"), "left ones >= right ones"
        count = sum(bool(RULES[rule](f"{number:032b}"))
                    for number in range(int(net[0]), int(net[-1]) + 1))
        self.agrees(count, "network", network=net[0], mask=net.netmask, rule=rule, ask="addresses")

    def test_an_unknown_byte(self):
        for rule in ("ones > 15", "left ones >= right ones", "not left zeros > right zeros"):
            fitting = [byte for byte in range(256) if all(
                RULES[rule](f"{one:b}")
                for one in ip_network(f"223.214.{byte}.179/29", strict=False))]
            slots = dict(host="223.214.A.179", mask="255.255.255.248", rule=rule, ask="unknown")
            self.agrees(max(fitting), "network", extreme="max", **slots)
            self.agrees(len(fitting), "network", count=True, **slots)
        fitting = [net.netmask.packed[2] for net in networks_of(IPv4Address("255.211.33.160"))
                   if 20 <= net.prefixlen <= 24
                   and all(RULES["left ones >= right ones"](f"{one:b}") for one in net)]
        self.agrees(min(fitting), "network", host="255.211.33.160", mask="255.255.A.0",
                    rule="left ones >= right ones", ask="unknown", extreme="min")

    def test_bytes_as_letters(self):
        self.agrees("DCBA", "network", host="217.19.131.3", mask="255.255.192.0",
                    table="A\tB\tC\tD\n0\t128\t19\t217")

    def test_refusals(self):
        self.assertIn("not a mask", self.refusal("info", "--host=1.2.3.4", "--mask=255.0.255.0"))
        self.assertIn("not an IP address", self.refusal("info", "--host=1.2.3.256", "--mask=/8"))
        self.assertIn("10000000 cases", self.refusal(
            "info", "--network=10.0.0.0", "--mask=/7", "--rule=has 111", "--ask=addresses",
            status=3))

    def test_a_torn_address(self):
        for _ in range(40):
            text = str(self.draw(1)[0])
            cuts = [0, *sorted(self.random.sample(range(1, len(text)), 3)), len(text)]
            pieces = self.random.sample([text[a:b] for a, b in zip(cuts, cuts[1:])], 4)
            spelt = {"".join(str(index + 1) for index in order):
                     "".join(pieces[index] for index in order)
                     for order in itertools.permutations(range(4))}
            spelt = {order: address for order, address in spelt.items() if is_address(address)}
            self.agrees(set(spelt) if len(set(spelt.values())) == 1 else None, "address",
                        piece=pieces)

    def test_the_address_of_a_file(self):
        pieces = ["А) ftp", "Б) .txt", "В) /", "Г) org", "Д) ://", "Е) .net", "Ж) net", "З) doc"]
        slots = dict(piece=pieces, scheme="ftp", server="org.net", file="net.txt")
        self.agrees("АДГЕВЖБ", "address", **slots)
        self.agrees("АДГЕВЗВЖБ", "address", folder="doc", **slots)
        self.agrees(None, "address", folder="other", **slots)


if __name__ == "__main__":
    unittest.main()
