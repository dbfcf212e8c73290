#include <algorithm>
#include <functional>
#include <unordered_map>

#include "generate/generate.h"

namespace {

using Hash = std::function<uint32_t(const std::string&)>;

// Between words of one length, neither a starting value nor the number given to 'a' changes which
// ones collide. Bases that are powers of two are packings cut to 32 bits.
std::vector<Hash> usualHashes() {
    const auto polynomial = [](uint64_t base, uint64_t modulus) {
        return [=](const std::string& word) {
            uint64_t hash = 0;
            for (const char letter : word) {
                hash = (hash * base + static_cast<uint8_t>(letter)) % modulus;
            }
            return static_cast<uint32_t>(hash);
        };
    };
    const auto fnv1a = [](const std::string& word) {
        uint32_t hash = 2166136261;
        for (const char letter : word) hash = (hash ^ static_cast<uint8_t>(letter)) * 16777619;
        return hash;
    };
    std::vector<Hash> hashes{fnv1a};
    for (const unsigned base : {16U,  26U,  27U,  29U,  31U,  32U,  33U,  37U,   53U,    101U,
                                127U, 128U, 131U, 137U, 233U, 256U, 257U, 1313U, 13331U, 65599U}) {
        hashes.emplace_back(polynomial(base, uint64_t{1} << 32));
        hashes.emplace_back(polynomial(base, 1'000'000'007));
    }
    for (const unsigned base : {26U, 31U, 131U}) {
        for (const unsigned modulus : {998'244'353U, 1'000'000'009U, 2'147'483'647U}) {
            hashes.emplace_back(polynomial(base, modulus));
        }
    }
    return hashes;
}

// A birthday search. The twins share their first and last letters, so their wildcard patterns at
// those positions collide too.
Twins collide(Random& random, const Hash& hash) {
    std::string word = randomWord(random, leetCodeMaxLetters);
    std::unordered_map<uint32_t, std::string> seen;
    for (;;) {
        word.replace(1, word.size() - 2, randomWord(random, word.size() - 2));
        const std::string& earlier = seen.emplace(hash(word), word).first->second;
        if (lettersApart(earlier, word) > 1) return {earlier, word};
    }
}

std::vector<Twins> findTwins() {
    Random random(127);
    std::vector<Twins> twins{
        {"abcdefghij", "xycdefghij"},   // whole bytes packed into 64 bits lose two letters
        {"bcdefghijk", "rstuvwxyzk"}};  // letters cut to four bits
    for (const Hash& hash : usualHashes()) twins.push_back(collide(random, hash));
    for (Twins mirrored : std::vector(twins)) {
        std::reverse(mirrored.first.begin(), mirrored.first.end());
        std::reverse(mirrored.second.begin(), mirrored.second.end());
        twins.push_back(mirrored);
    }
    return twins;
}

}  // namespace

const std::vector<Twins>& usualTwins() {
    static const std::vector<Twins> twins = findTwins();
    return twins;
}
